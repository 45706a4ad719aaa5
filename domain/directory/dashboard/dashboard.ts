import type { SignedInUser } from '~/domain/access/visitor';
import type { RoleNames } from '~/domain/identity/roles';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { fail, ok, type Result } from '~/domain/shared/result';
import { statusAfter, type Application } from '../access';
import { contactOf, type Contact } from '../address-book';
import { changeOf, type Decision } from '../decision';
import type { Directory } from '../directory-port';
import type { Notices } from '../notices';
import type { Organization } from '../organization';
import { accessIn, membershipIn, withAccess, withMembership, type Person } from '../person';
import type { Registrar } from '../registrar';
import { CONFLICT, untilSettled } from '../until-settled';
import { tilesOf, type Tile, type TileContext } from './tiles';

export interface Overview {
  readonly tiles: readonly Tile[];
  /** Whom the user can ask about access. */
  readonly administrators: readonly Contact[];
}

export interface AccessRequest {
  readonly application: Application;
  readonly organizationId: string;
}

export interface Dashboard {
  overview(user: SignedInUser, visit: TileContext['visit']): Promise<Overview>;
  /** Asking twice is asking once. */
  request(
    user: SignedInUser,
    visit: TileContext['visit'],
    request: AccessRequest,
  ): Promise<Result<void, 'notPossible'>>;
}

interface Ports {
  readonly directory: Directory;
  readonly registrar: Registrar;
  readonly notices: Notices;
  readonly roleNames: RoleNames;
  readonly clock: Clock;
}

export function createDashboard(ports: Ports, layout: Pick<TileContext, 'settings' | 'downloadsSegment'>): Dashboard {
  const {
    directory: { people, organizations },
    registrar,
    notices,
    roleNames,
    clock,
  } = ports;

  /** The organization's administrators if they can grant it, else the maker's. */
  async function decidersOf(organization: Organization, application: Application): Promise<Person[]> {
    const own = organization.applications.includes(application)
      ? await people.membersOf(organization.id, 'administrator')
      : [];
    return own.length > 0
      ? own
      : (await people.employees()).filter(({ standing }) => standing === 'internalAdministrator');
  }

  return {
    async overview({ id, roles, organizations: own }, visit) {
      const [[person], ...administrators] = await Promise.all([
        people.byIds([id]),
        ...own.map((organization) => people.membersOf(organization.id, 'administrator')),
      ]);
      const others = new Map(
        administrators.flat().map((administrator) => [administrator.id, contactOf(administrator)]),
      );
      others.delete(id);
      return {
        tiles: person ? tilesOf({ ...layout, roleNames, roles, person, visit }) : [],
        administrators: [...others.values()],
      };
    },

    request: ({ id, roles }, visit, request) =>
      untilSettled(async () => {
        const { application, organizationId } = request;
        const [[person], [organization]] = await Promise.all([
          people.byIds([id]),
          organizations.byIds([organizationId]),
        ]);
        if (!person || !organization) return fail('notPossible');
        const tile = tilesOf({ ...layout, roleNames, roles, person, visit }).find(
          ({ service }) => service === application,
        );
        if (tile?.status === 'pending') return ok();
        const now = timestamp(clock);
        const decision = tile?.isRequestable ? requestAccess(person, request, now) : undefined;
        if (!decision) return fail('notPossible');

        const deciders = (await decidersOf(organization, application)).filter((decider) => decider.id !== id);
        const mails = await Promise.all(
          deciders.map((decider) => notices.request({ person, organization }, application, decider)),
        );
        return (await registrar.record(changeOf(decision, person.email, now), mails)).ok ? ok() : CONFLICT;
      }),
  };
}

function requestAccess(
  person: Person,
  { application, organizationId }: AccessRequest,
  requestedAt: string,
): Decision | undefined {
  const membership = membershipIn(person, organizationId);
  if (!membership) return undefined;
  const status = statusAfter('request', accessIn(membership, application)?.status, membership.invitation !== undefined);
  if (!status) return undefined;
  return {
    person: withMembership(person, withAccess(membership, { application, status, requestedAt })),
    events: [{ action: 'request', organizationId, application }],
  };
}
