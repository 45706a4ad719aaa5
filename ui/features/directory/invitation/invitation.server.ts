import { data, redirectDocument } from 'react-router';
import { z } from 'zod';
import { nameFields } from '~/domain/directory/user-admin/commands';
import type { DeadLink, OpenInvitation } from '~/domain/directory/user-admin/invitations';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import type { PageFrame } from '~/ui/frame/page-frame';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { WithStatus } from '~/ui/kit/reply';
import { refusedForm, screenFrame, type FormAnswer } from '../../identity/screens.server';
import { portalAddress, signInResponse } from '../../identity/sign-in.server';

export interface InvitationData {
  readonly frame: PageFrame;
  readonly portalPath: string;
  readonly invitation?: OpenInvitation;
  readonly dead?: DeadLink['kind'];
  /** Whoever is signed in here, if that is not the invitee. */
  readonly otherUser?: string;
}

const tokenIn = (url: URL): string => url.searchParams.get('token') ?? '';

export async function loadInvitation({ context, url }: PageArguments): Promise<WithStatus<InvitationData>> {
  const { services, visit, visitor } = scopeOf(context);
  const [opened, user] = await Promise.all([services.invitations.open(tokenIn(url)), visitor.user()]);
  const portalPath = portalAddress(visit);
  const page = { portalPath, frame: screenFrame(context, 'userAdmin.invitation') };
  if (opened.ok) {
    const otherUser = user && user.id !== opened.value.personId ? user.email : undefined;
    return data({ ...page, invitation: opened.value, otherUser });
  }
  const { kind, personId } = opened.error;
  // A first sign-in at an outside provider takes up the invitation, and then comes back here.
  if (user && user.id === personId) throw redirectDocument(portalPath);
  return data({ ...page, dead: kind }, refusedWith(kind === 'unknown' ? 'notFound' : 'expired'));
}

export async function acceptInvitation(args: PageArguments): Promise<FormAnswer> {
  const { services, visit, visitor } = scopeOf(args.context);
  const token = tokenIn(args.url);
  const here = args.url.pathname + args.url.search;
  const [opened, user] = await Promise.all([services.invitations.open(token), visitor.user()]);
  if (!opened.ok) throw redirectDocument(here);
  if (opened.value.needsAccount) return createAccount(args, opened.value.email, here);

  if (user?.id !== opened.value.personId)
    throw await signInResponse(args, { returnTo: here, email: opened.value.email });
  const accepted = await services.invitations.accept(token, user.id);
  throw redirectDocument(accepted.ok ? portalAddress(visit) : here);
}

async function createAccount(args: PageArguments, email: string, here: string): Promise<FormAnswer> {
  const { services, visit } = scopeOf(args.context);
  const { password = '', ...values } = await readForm(args.request);
  const name = z.object(nameFields).safeParse(values);
  if (!name.success) return refusedForm(args.context, { errors: fieldErrorsOf(name.error) }, values);

  const outcome = await services.invitations.acceptWithPassword(tokenIn(args.url), name.data, password);
  if (outcome.ok) {
    throw await signInResponse(args, { returnTo: portalAddress(visit), email, newAccount: outcome.value });
  }
  if (outcome.error.kind !== 'weak-password') throw redirectDocument(here);
  return refusedForm(args.context, { violations: { password: outcome.error.violations } }, values);
}
