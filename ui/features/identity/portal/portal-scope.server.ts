import { mayUse, type Service } from '~/domain/access/services';
import { organizationsFor, type SignedInUser } from '~/domain/access/visitor';
import type { Crumb, PageFrame } from '~/ui/frame/page-frame';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { requireService } from '../access.server';
import { portalAddress } from '../sign-in.server';
import { addressesIn, type PortalAddresses } from './addresses';

export interface PortalPage {
  readonly frame: PageFrame;
  readonly portalPath: string;
}

export interface PortalScope extends RequestScope {
  /** With only those organizations that do not withhold the service. */
  readonly user: SignedInUser;
  readonly addresses: PortalAddresses;
  readonly mayUse: (service: Service) => boolean;
  readonly page: (title: string, ...parents: Crumb[]) => PortalPage;
}

/** Lets only a user of the service go on. */
export async function portalScopeOf(args: PageArguments, service: Service): Promise<PortalScope> {
  const user = await requireService(args, service);
  const scope = scopeOf(args.context);
  const portalPath = portalAddress(scope.visit);
  const home = { text: scope.t('signIn.portal'), to: portalPath };
  return {
    ...scope,
    user: { ...user, organizations: organizationsFor(service, user) },
    addresses: addressesIn(portalPath),
    mayUse: (other) => mayUse(user, other),
    page: (title, ...parents) => ({
      portalPath,
      frame: { title, breadcrumbs: [home, ...parents, { text: title }], hideSideButtons: true },
    }),
  };
}
