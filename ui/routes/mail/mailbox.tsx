import type { ReactNode } from 'react';
import type { ReceivedMail } from '~/domain/mail/mailbox';
import { answerMail } from '~/ui/features/mail/answer-mail.server';
import { MailboxScreen } from '~/ui/features/mail/mailbox-screen';
import type { PageFrame } from '~/ui/frame/page-frame';
import { notFound } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Route } from './+types/mailbox';

export async function loader(args: Route.LoaderArgs): Promise<{ frame: PageFrame; mails: readonly ReceivedMail[] }> {
  const { services, t } = scopeOf(args.context);
  if (!services.mailbox) throw await notFound(args);
  return { frame: { title: t('mailbox.title') }, mails: await services.mailbox.latest() };
}

export async function action(args: Route.ActionArgs): Promise<'added' | 'held'> {
  return answerMail(args);
}

export default function Mailbox({ loaderData }: Route.ComponentProps): ReactNode {
  return <MailboxScreen mails={loaderData.mails} />;
}
