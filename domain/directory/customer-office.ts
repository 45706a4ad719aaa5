import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { RoleNames } from '~/domain/identity/roles';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import { ENGLISH } from '~/domain/shared/language';
import { LIST_PAGE_SIZE, type ListQuery } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { holdsWords, searchWords } from '~/domain/shared/search-words';
import type { Directory, Versioned } from './directory-port';
import type { ListedOrganization, Organization, OrganizationDetails } from './organization';
import { membershipIn, newPerson, type Membership, type Person } from './person';
import type { Administrator } from './user-admin/administrator';
import type { Command, NewInvitation, Offer } from './user-admin/commands';
import type { Refusal } from './user-admin/situation';
import type { UserChanges } from './user-admin/user-changes';
import { viewOf, type UserView } from './user-admin/user-view';

export type SearchCustomers = (query: Pick<ListQuery<string>, 'text' | 'page'>) => Promise<Paged<ListedOrganization>>;

export interface OpenCustomer {
  readonly organization: Organization;
  readonly people: readonly UserView[];
}

export type CustomerRefusal = Refusal | 'read-only' | 'nameTaken' | 'in-use';
type Changed = Promise<Result<void, CustomerRefusal>>;

export type PersonCommand =
  | ({ readonly intent: 'access' } & Omit<Offer, 'organizationId'>)
  | { readonly intent: 'inviteAgain' | 'remove' };

/** Customers and their people, for the service office. It has the rights of each customer's own administrator. */
export interface CustomerOffice {
  readonly isReadOnly: boolean;
  search(actor: Actor, query: Parameters<SearchCustomers>[0]): Promise<Result<Paged<ListedOrganization>, 'forbidden'>>;
  /** All that the search finds. */
  export(actor: Actor, text: string): Promise<Result<ListedOrganization[], 'forbidden'>>;
  open(actor: Actor, id: string): Promise<Result<OpenCustomer, 'forbidden' | 'notFound'>>;
  /** Resolves with its id. */
  save(actor: Actor, details: OrganizationDetails, seen?: Versioned): Promise<Result<string, CustomerRefusal>>;
  /** Only one without people, machines and tickets. */
  remove(actor: Actor, seen: Versioned): Changed;
  invite(actor: Actor, invitation: NewInvitation): Promise<Result<void, CustomerRefusal | 'exists'>>;
  /** All or nothing. */
  changePerson(actor: Actor, organizationId: string, seen: Versioned, command: PersonCommand): Changed;
}

interface Ports {
  /** Absent where another system keeps the directory. */
  readonly searchCustomers?: SearchCustomers;
  /** Absent where another system may still refer to one. */
  readonly removeUnused?: (ids: readonly string[]) => Promise<number>;
  readonly emailOf: (actor: Actor) => Promise<string>;
  readonly directory: Directory;
  readonly userChanges: UserChanges;
  readonly roleNames: RoleNames;
  readonly write: Write;
  readonly clock: Clock;
  readonly ids: Ids;
}

const MOST_PEOPLE_SHOWN = 1000;

function commandsFor(
  command: PersonCommand,
  { organizationId, role, access, invitation }: Membership,
  now: Timestamp,
): Command[] {
  if (command.intent !== 'access') {
    if (command.intent === 'remove') return [{ intent: 'removeOrganization', organizationId }];
    return [{ intent: (invitation?.expiresAt ?? '') > now ? 'resend' : 'renew', organizationId }];
  }
  const { applications, userType } = command;
  const held = access.filter(({ status }) => status === 'active' || status === 'invited');
  const giving = applications.flatMap((application): Command[] => {
    const record = access.find((one) => one.application === application);
    const isOtherType = record?.status === 'active' && record.userType !== undefined && record.userType !== userType;
    if (record && held.includes(record))
      return isOtherType ? [{ intent: 'update', organizationId, application, userType }] : [];
    return [{ intent: record?.status === 'pending' ? 'accept' : 'grant', organizationId, application, userType }];
  });
  return [
    ...(command.role === role ? [] : [{ intent: 'setRole', organizationId, role: command.role } as const]),
    ...giving,
    ...held
      .filter((one) => !applications.includes(one.application))
      .map(({ application }): Command => ({ intent: 'withdraw', organizationId, application })),
  ];
}

export function createCustomerOffice(ports: Ports): CustomerOffice {
  const { searchCustomers, directory, userChanges, write, clock, ids } = ports;
  const isReadOnly = searchCustomers === undefined;

  function hindranceFor(actor: Actor): 'forbidden' | 'read-only' | undefined {
    if (!may(actor, 'manage-machines')) return 'forbidden';
    return isReadOnly ? 'read-only' : undefined;
  }

  async function administratorOf(actor: Actor, organizationId: string): Promise<Administrator> {
    const who = {
      id: `staff ${actor.staffId}`,
      email: await ports.emailOf(actor),
      firstName: actor.name,
      lastName: '',
    };
    return {
      person: newPerson({ ...who, language: ENGLISH }),
      scope: [organizationId],
      applications: ports.roleNames.applications,
    };
  }

  async function peopleOf(id: string): Promise<readonly Person[]> {
    // A remote directory searches only for one of its own users, which staff are not.
    if (isReadOnly) return directory.people.membersOf(id);
    const query = {
      scope: [id],
      now: timestamp(clock),
      sort: 'name',
      descending: false,
      page: 1,
      pageSize: MOST_PEOPLE_SHOWN,
    } as const;
    return (await directory.people.search({ idToken: () => '' }, query)).items;
  }

  const search: SearchCustomers =
    searchCustomers ?? (async ({ text, page }) => pageOf(await listedWith(text), page, LIST_PAGE_SIZE));

  async function listedWith(text: string): Promise<ListedOrganization[]> {
    return (await directory.organizations.within('all')).filter(({ name }) => holdsWords(searchWords(name), text));
  }

  return {
    isReadOnly,

    search: async (actor, query) => (may(actor, 'manage-machines') ? ok(await search(query)) : fail('forbidden')),

    async export(actor, text) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      if (isReadOnly) return ok(await listedWith(text));
      const { items, total } = await search({ text, page: 1 });
      const found = [...items];
      for (let page = 2; page <= Math.ceil(total / LIST_PAGE_SIZE); page++)
        found.push(...(await search({ text, page })).items);
      return ok(found);
    },

    async open(actor, id) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const [organization] = await directory.organizations.byIds([id]);
      if (!organization) return fail('notFound');
      const viewpoint = {
        administrator: await administratorOf(actor, id),
        organizations: [organization],
        now: timestamp(clock),
      };
      return ok({ organization, people: (await peopleOf(id)).map((person) => viewOf(person, viewpoint)) });
    },

    async save(actor, details, seen = { id: ids.next(), version: 0 }) {
      if (isReadOnly) return fail('read-only');
      return write<string, CustomerRefusal>(actor, 'manage-machines', async (note) => {
        const outcome = await directory.organizations.save({ ...details, ...seen });
        if (!outcome.ok) return outcome;
        note({ action: seen.version === 0 ? 'add-customer' : 'change-customer', subject: details.name });
        return ok(seen.id);
      });
    },

    async remove(actor, { id, version }) {
      const { removeUnused } = ports;
      if (isReadOnly || !removeUnused) return fail('read-only');
      return write<void, CustomerRefusal>(actor, 'manage-machines', async (note) => {
        const [organization] = await directory.organizations.byIds([id]);
        if (!organization) return fail('notFound');
        if (organization.version !== version) return fail('conflict');
        if ((await removeUnused([id])) === 0) return fail('in-use');
        note({ action: 'remove-customer', subject: organization.name });
        return ok();
      });
    },

    async invite(actor, invitation) {
      const hindrance = hindranceFor(actor);
      if (hindrance) return fail(hindrance);
      const outcome = await userChanges.invite(await administratorOf(actor, invitation.organizationId), {
        ...invitation,
        evenIfKnown: true,
      });
      return outcome.ok ? ok() : fail(outcome.error.reason);
    },

    async changePerson(actor, organizationId, seen, command) {
      const hindrance = hindranceFor(actor);
      if (hindrance) return fail(hindrance);
      const [person] = await directory.people.byIds([seen.id]);
      const membership = person && membershipIn(person, organizationId);
      if (!membership) return fail('notFound');
      if (person.version !== seen.version) return fail('conflict');
      const [first, ...others] = commandsFor(command, membership, timestamp(clock));
      if (!first) return ok();
      const outcome = await userChanges.apply(await administratorOf(actor, organizationId), seen, first, ...others);
      return outcome.ok ? ok() : outcome;
    },
  };
}
