import type { ReactNode } from 'react';
import { data } from 'react-router';
import { LOGIN_REQUEST_COOKIE } from '~/domain/identity/embedded/login';
import { textKey } from '~/domain/shared/texts';
import { pathAt, type Place } from '~/domain/sites/addresses/address';
import type { Versions } from '~/domain/sites/addresses/alternates';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { expiredCookie, HANDOVER_COOKIE, NEW_PASSWORD_COOKIE } from '~/ui/features/identity/cookies.server';
import { LoginScreen, type LoginProgress, type LoginView } from '~/ui/features/identity/login-screen';
import { NoticeScreen } from '~/ui/features/identity/screen';
import { embeddedOnly, screenFrame, type Answer, type Framed } from '~/ui/features/identity/screens.server';
import { documentRedirect, portalAddress } from '~/ui/features/identity/sign-in.server';
import { everywhereAt } from '~/ui/frame/frame.server';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import type { FormFailure } from '~/ui/kit/form-state';
import type { Route } from './+types/login';

export const middleware: Route.MiddlewareFunction[] = embeddedOnly;

/** A request belongs to its address, so in another language the visitor starts a new one. */
const startAnew = ({ site }: Place): Versions['paths'] => everywhereAt([site.portalSegment]).paths;

/** Only the browser that made a request may log in to it, or a mailed link could borrow someone's login. */
async function ownRequest({ context, params }: Route.LoaderArgs) {
  const { services, visitor } = scopeOf(context);
  return visitor.cookie(LOGIN_REQUEST_COOKIE) === params.id ? services.embeddedLogin.find(params.id) : undefined;
}

export async function loader(args: Route.LoaderArgs): Promise<Framed<{ portal: string; login?: LoginView }>> {
  const { services, visit, visitor } = scopeOf(args.context);
  const request = await ownRequest(args);
  const pass = request && visitor.cookie(HANDOVER_COOKIE);
  const resumeAt = pass && (await services.embeddedLogin.withHandover(args.params.id, pass));
  if (resumeAt) throw documentRedirect(resumeAt, [expiredCookie(args.url, HANDOVER_COOKIE)]);

  const wish = await services.signInFlow.wishBehind(request?.state ?? '');
  // The reset link opens on this origin, where a path of another site would mean something else.
  const isFromHere = wish?.redirectUri.startsWith(`${args.url.origin}/`);
  const query = new URLSearchParams({ back: args.url.pathname });
  if (wish && isFromHere) query.set('then', wish.returnTo);
  const forgotten = `${pathAt(visit, [SIGN_IN_SEGMENT, 'forgotten'])}?${query.toString()}`;
  const hasNewPassword = request?.loginHint !== undefined && visitor.cookie(NEW_PASSWORD_COOKIE) !== undefined;
  return {
    frame: { ...screenFrame(args.context, 'signIn.action'), paths: startAnew(visit) },
    portal: portalAddress(visit),
    login: request && { email: request.loginHint, forgotten, hasNewPassword, demo: services.signInSettings.demo },
  };
}

const MESSAGES = {
  wrong: 'signIn.errors.login',
  'too-many-attempts': 'form.tooManyAttempts',
  expired: 'signIn.expired.title',
} as const;

export async function action(args: Route.ActionArgs): Promise<Answer<LoginProgress>> {
  const { services, visitor } = scopeOf(args.context);
  const { email = '', password = '', ticket, code = '' } = await readForm(args.request);
  const answer = (status: number, failure?: FormFailure, nextTicket?: string) =>
    data({ failure, ticket: nextTicket }, { status });
  if (!(await ownRequest(args))) return answer(refusedWith('faulty').status);

  const step = await (ticket
    ? services.embeddedLogin.withCode(args.params.id, ticket, code)
    : services.embeddedLogin.withPassword(args.params.id, email, password, visitor.address));
  if (step.ok && 'resumeAt' in step.value) throw documentRedirect(step.value.resumeAt);
  if (step.ok) return answer(200, undefined, 'ticket' in step.value ? step.value.ticket : undefined);
  if (ticket && step.error === 'wrong')
    return answer(refusedWith('wrongLogin').status, { errors: { code: textKey('signIn.errors.code') } }, ticket);
  return answer(refusedWith(step.error === 'too-many-attempts' ? step.error : 'wrongLogin').status, {
    message: MESSAGES[step.error],
    values: { email },
  });
}

export default function Login({ loaderData: { login, portal }, actionData }: Route.ComponentProps): ReactNode {
  return login ? <LoginScreen {...login} {...actionData} /> : <NoticeScreen name="expired" to={portal} />;
}
