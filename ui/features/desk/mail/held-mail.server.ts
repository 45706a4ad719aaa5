import { originalKey, type ArrivedMail } from '~/domain/desk/mail/incoming-mail';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import { forbidden } from '~/ui/features/identity/access.server';
import { storedFileResponse } from '~/ui/http/file-response';
import { readForm } from '~/ui/http/form-data.server';
import { fileNotFound, type PageArguments } from '~/ui/http/refusals.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { deskPage, deskScopeOf, refusedInDialog, type DeskPage } from '../desk-scope.server';

export interface HeldMailData extends DeskPage {
  readonly mails: Paged<ArrivedMail>;
}

export async function loadHeldMail(args: PageArguments): Promise<HeldMailData> {
  const scope = await deskScopeOf(args);
  const mails = await scope.desk.heldMail.list(scope.user, pageNumber(args.url.searchParams.get('page')));
  if (!mails) throw forbidden(args);
  return { ...(await deskPage(scope, scope.t('staff.desk.mail.title'))), mails };
}

export async function settleMail(args: PageArguments): Promise<Answer> {
  const scope = await deskScopeOf(args);
  const {
    desk: { heldMail },
    user,
    t,
  } = scope;
  const { intent, key = '', ticket = '' } = await readForm(args.request);
  const isDismissal = intent === 'dismiss';
  const outcome = await (isDismissal ? heldMail.dismiss(user, key) : heldMail.addToTicket(user, key, ticket));
  return outcome.ok
    ? done(t(isDismissal ? 'staff.desk.mail.dismissed' : 'staff.desk.mail.added'))
    : refusedInDialog(scope, outcome.error);
}

export async function serveOriginal(args: PageArguments, key: string): Promise<Response> {
  const { desk, services, user } = await deskScopeOf(args);
  const mail = await desk.heldMail.byKey(user, key);
  const file = { fileName: 'mail.eml', mimeType: 'message/rfc822', cacheControl: PRIVATE };
  const response = mail && (await storedFileResponse(args.request, services.fileStore, originalKey(mail.key), file));
  return response ?? fileNotFound();
}
