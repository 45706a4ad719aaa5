import type { ReactNode } from 'react';
import { data, redirect } from 'react-router';
import type { OwnAccount } from '~/domain/identity/own-account';
import { pathAt } from '~/domain/sites/addresses/address';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { countryOptions } from '~/domain/sites/world-countries';
import { forbidden, requireSession } from '~/ui/features/identity/access.server';
import { AccountPage, type AccountPageData, type AccountRefusal } from '~/ui/features/identity/account-page';
import { ACCOUNT_NEWS, accountAddress } from '~/ui/features/identity/account.server';
import { signedOutCookies } from '~/ui/features/identity/cookies.server';
import { frameTitled } from '~/ui/features/identity/frame.server';
import { languageOptions } from '~/ui/features/identity/language-options.server';
import { refusedForm, type Answer, type Framed } from '~/ui/features/identity/screens.server';
import { documentRedirect, reportingOutage, signInResponse } from '~/ui/features/identity/sign-in.server';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import { OFFLINE_FAILURE, unlessOffline, type Sending } from '~/ui/kit/unless-offline';
import type { Route } from './+types/account';

export async function loader(args: Route.LoaderArgs): Promise<Framed<AccountPageData>> {
  const { services, visit, t } = scopeOf(args.context);
  const here = accountAddress(args);
  const session = await requireSession(args);
  const view = services.ownAccount.view(session, visit, visit.site.origin + here);
  return {
    frame: frameTitled(args.context, t('account.title')),
    account: await reportingOutage(here, view),
    news: ACCOUNT_NEWS.find((news) => news === args.url.searchParams.get('done')),
    enrolAt: pathAt(visit, [SIGN_IN_SEGMENT, 'authenticator']),
    choices: {
      countries: countryOptions(visit.locale.language),
      languages: languageOptions(visit, session.person.profile.language),
    },
  };
}

export async function action(args: Route.ActionArgs): Promise<Answer<AccountRefusal>> {
  const { services, visit, visitor } = scopeOf(args.context);
  const session = await requireSession(args);
  const { intent, password = '', ...values } = await readForm(args.request);
  const { ownAccount } = services;

  if (intent === 'reset-authenticator' || intent === 'delete') {
    const proof = { password, address: visitor.address };
    const change: ReturnType<OwnAccount['delete']> =
      intent === 'delete' ? ownAccount.delete(session, proof) : ownAccount.resetAuthenticator(session, proof);
    const done = await reportingOutage(accountAddress(args), change);
    if (done.ok && intent === 'delete')
      throw documentRedirect(pathAt(visit, [SIGN_IN_SEGMENT, 'deleted']), signedOutCookies(args.url));
    if (done.ok) throw redirect(accountAddress(args, 'reset'));
    if (done.error === 'managed') throw forbidden(args);
    if (done.error === 'last-administrator')
      return data({ isLastAdministrator: true }, refusedWith('lastAdministrator'));
    if (done.error !== 'sign-in-again')
      return data({ unconfirmed: { intent, errors: done.error.errors } }, refusedWith('faulty'));
    throw await signInResponse(args, { returnTo: accountAddress(args, 'proved'), email: session.claims.email });
  }

  const submission = { form: { ...values, password }, address: visitor.address, place: visit };
  const saved = await ownAccount.saveProfile(session, submission).catch((error: unknown) => {
    services.logger.error('A profile could not be saved', { error });
  });
  if (!saved) return data({ failure: { message: 'form.failed', values } }, refusedWith('unavailable'));
  if (saved.ok) throw redirect(accountAddress(args, saved.value));
  if (saved.error === 'managed') throw forbidden(args);
  return refusedForm(args.context, saved.error, values);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Sending<AccountRefusal> {
  return unlessOffline<AccountRefusal>(serverAction, OFFLINE_FAILURE);
}

export default function Account({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <AccountPage {...loaderData} {...actionData} />;
}
