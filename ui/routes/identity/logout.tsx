import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { logOut } from '~/ui/features/identity/account.server';
import { Screen, ScreenForm } from '~/ui/features/identity/screen';
import { screenFrame, type Framed } from '~/ui/features/identity/screens.server';
import { isCrossSite } from '~/ui/http/cross-site';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import { isDataRequest } from '~/ui/http/request.server';
import type { Route } from './+types/logout';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

/** Opening the address signs out. A link from another site, or a prefetch, only gets the question. */
export async function loader(args: Route.LoaderArgs): Promise<Framed> {
  const { headers } = args.request;
  const isPrefetch = headers.has('sec-purpose') || isDataRequest(args.request);
  if (!isPrefetch && !isCrossSite(headers, args.url)) throw await logOut(args);
  return { frame: screenFrame(args.context, 'signIn.signOut') };
}

export function action(args: Route.ActionArgs): Promise<Response> {
  return logOut(args);
}

export default function Logout(): ReactNode {
  const { t } = useTranslation();
  return (
    <Screen title={t('signIn.signOut')} text={t('signIn.signOutText')}>
      <ScreenForm submit={t('signIn.signOut')} />
    </Screen>
  );
}
