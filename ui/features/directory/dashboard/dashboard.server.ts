import { mayUse, type Service } from '~/domain/access/services';
import type { OrganizationRef, SignedInUser } from '~/domain/access/visitor';
import type { Overview } from '~/domain/directory/dashboard/dashboard';
import { administratorBehind } from '~/domain/directory/user-admin/administrator';
import type { PageFrame } from '~/ui/frame/page-frame';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Services } from '~/ui/http/services';
import { done, unlessUnavailable } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { requireUser } from '../../identity/access.server';
import { refused } from '../answers.server';

export interface DashboardData extends Overview {
  readonly frame: PageFrame;
  readonly firstName: string;
  readonly organizations: readonly OrganizationRef[];
  /** How many requests or tickets wait for this user's answer. */
  readonly waiting: Readonly<Partial<Record<Service, number>>>;
}

export async function loadDashboard(args: PageArguments): Promise<DashboardData> {
  const user = await requireUser(args);
  const { services, visit, t } = scopeOf(args.context);
  const [overview, delegatedAdmin, ticketing] = await Promise.all([
    services.dashboard.overview(user, visit),
    countRequesters(user, services),
    countTickets(user, services),
  ]);
  const title = t('signIn.portal');
  return {
    ...overview,
    waiting: { delegatedAdmin, ticketing },
    firstName: user.firstName || user.email,
    organizations: user.organizations,
    frame: { title, breadcrumbs: [{ text: title }], hideSideButtons: true },
  };
}

async function countRequesters(user: SignedInUser, { userQueries, ...services }: Services): Promise<number> {
  if (!mayUse(user, 'delegatedAdmin')) return 0;
  const administrator = await administratorBehind(user, services);
  return administrator ? (await userQueries.requesters({ ...administrator, idToken: user.idToken })).total : 0;
}

async function countTickets(user: SignedInUser, { ticketQueries, desk, logger }: Services): Promise<number> {
  if (!mayUse(user, 'ticketing')) return 0;
  if (desk && user.isEmployee) return desk.queue.countOwed(user);
  // The other services stay within reach while the ticketing service is down.
  return ticketQueries.countAwaiting(user).catch((error: unknown) => {
    logger.warn('The waiting tickets could not be counted', { error });
    return 0;
  });
}

export async function requestFromTile(args: PageArguments): Promise<Answer> {
  const user = await requireUser(args);
  const { services, visit, t } = scopeOf(args.context);
  const { application = '', organizationId = '' } = await readForm(args.request);
  const failure = t('dashboard.requestFailed');
  return unlessUnavailable(failure, t, async () => {
    const outcome = await services.dashboard.request(user, visit, { application, organizationId });
    return outcome.ok ? done(t('dashboard.requested')) : refused(failure, outcome.error, t);
  });
}
