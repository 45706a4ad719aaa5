import { data, redirectDocument } from 'react-router';
import { z } from 'zod';
import { nameFields } from '~/domain/directory/user-admin/commands';
import { SESSION_COOKIE } from '~/domain/identity/sessions';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import type { OpenStaffInvitation } from '~/domain/staff/invitations';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { WithStatus } from '~/ui/kit/reply';
import { editorAddress, returnAddressOf, startAddressOf } from '~/ui/staff/access.server';
import { refusedForm, type FormAnswer } from '../identity/screens.server';
import { signInResponse } from '../identity/sign-in.server';

export interface Entrance {
  readonly invitation?: OpenStaffInvitation;
  /** Why the way in is closed. */
  readonly obstacle?: 'notStaff' | 'expired' | 'otherUser' | 'customer';
  /** Whoever is signed in here. */
  readonly email?: string;
}

/** Leads through the identity provider and on to `?returnTo=`. Someone who is not staff is told so. */
export async function enter(args: PageArguments): Promise<WithStatus<Entrance>> {
  const { visit, visitor } = scopeOf(args.context);
  if (visitor.staff) {
    const target = returnAddressOf(args, args.url.searchParams.get('returnTo') ?? '');
    throw redirectDocument(target === editorAddress(visit) ? startAddressOf(visit, visitor.staff) : target);
  }
  const user = await visitor.user();
  if (!user) throw await signInResponse(args, { returnTo: args.url.pathname + args.url.search });
  return data({ obstacle: 'notStaff', email: user.email }, refusedWith('forbidden'));
}

/** Asks for a login even though someone is signed in. */
export async function enterAsAnother(args: PageArguments): Promise<Response> {
  return signInResponse(args, { returnTo: args.url.pathname + args.url.search, email: '' });
}

const tokenIn = ({ url }: PageArguments): string => url.searchParams.get('token') ?? '';
const signInAddress = ({ context }: PageArguments): string => editorAddress(scopeOf(context).visit, SIGN_IN_SEGMENT);

/** The invitee who is signed in, or has just come back from doing so, is let in at once. */
export async function loadInvitation(args: PageArguments): Promise<WithStatus<Entrance>> {
  const { services, visitor } = scopeOf(args.context);
  const invitation = await services.staffAccess.open(tokenIn(args));
  if (!invitation) return data({ obstacle: 'expired' }, refusedWith('expired'));

  const session = await services.sessions.current(visitor.cookie(SESSION_COOKIE));
  const accepted = session && (await services.staffAccess.accept(tokenIn(args), session));
  if (accepted?.ok) throw redirectDocument(signInAddress(args));
  return data({ invitation, obstacle: accepted?.error, email: session?.user.email });
}

export async function acceptInvitation(args: PageArguments): Promise<FormAnswer> {
  const { staffAccess } = scopeOf(args.context).services;
  const here = args.url.pathname + args.url.search;
  const invitation = await staffAccess.open(tokenIn(args));
  if (!invitation) throw redirectDocument(here);
  const { email } = invitation;
  if (!invitation.needsAccount) throw await signInResponse(args, { returnTo: here, email });

  const { password = '', ...values } = await readForm(args.request);
  const name = z.object(nameFields).safeParse(values);
  if (!name.success) return refusedForm(args.context, { errors: fieldErrorsOf(name.error) }, values);
  const account = await staffAccess.acceptWithPassword(tokenIn(args), { ...name.data, password });
  if (account.ok) throw await signInResponse(args, { returnTo: signInAddress(args), email, newAccount: account.value });
  if (account.error.kind !== 'weak-password') throw redirectDocument(here);
  return refusedForm(args.context, { violations: { password: account.error.violations } }, values);
}
