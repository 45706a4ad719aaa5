import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ADMINISTRATOR_ACTIONS, type Application } from '~/domain/directory/access';
import { join } from '~/domain/directory/decision';
import { administeredBy, MEMBER_ROLES, membershipIn, STANDINGS, type Person } from '~/domain/directory/person';
import { successorsFor } from '~/domain/directory/succession';
import { asAdministrator, maySee, type Administrator } from '~/domain/directory/user-admin/administrator';
import type { Command } from '~/domain/directory/user-admin/commands';
import { decide } from '~/domain/directory/user-admin/decide';
import { invite } from '~/domain/directory/user-admin/invitation-rules';
import { viewOf } from '~/domain/directory/user-admin/user-view';
import { DEMO_ROLES } from '../../support/demo-roles';
import { administrator, invitee, member, organization, person } from '../../support/directory-fixtures';

const now = '2026-03-02T09:00:00.000Z';
const organizations = [organization('north'), organization('south', { applications: ['masterData'] })];
const pending = (application: Application) => ({ application, status: 'pending' }) as const;

const PEOPLE = [
  person('north-admin', { memberships: [administrator('north')] }),
  person('south-admin', { memberships: [administrator('south'), member('north')] }),
  person('north-member', { memberships: [member('north', pending('ticketing'), pending('masterData'))] }),
  person('both-member', { memberships: [member('north'), member('south', pending('masterData'))] }),
  person('south-member', { memberships: [member('south')] }),
  person('invited', { subject: undefined, memberships: [invitee('north', '2026-03-09')] }),
  person('loner'),
  person('employee', { standing: 'employee', memberships: [member('north')] }),
  person('internal', { standing: 'internalAdministrator' }),
];

const organizationId = fc.constantFrom('north', 'south');
const application = fc.constantFrom<Application>('ticketing', 'wireFlow', 'masterData');
const role = fc.constantFrom(...MEMBER_ROLES);
const command: fc.Arbitrary<Command> = fc.oneof(
  fc.record({ intent: fc.constantFrom(...ADMINISTRATOR_ACTIONS), organizationId, application }),
  fc.record({
    intent: fc.constant('addOrganization'),
    organizationId,
    role,
    applications: fc.uniqueArray(application, { maxLength: 1 }),
  }),
  fc.record({ intent: fc.constantFrom('resend', 'renew', 'removeOrganization'), organizationId }),
  fc.record({ intent: fc.constant('setRole'), organizationId, role }),
  fc.record({ intent: fc.constant('setStanding'), standing: fc.constantFrom(...STANDINGS) }),
  fc.record({ intent: fc.constant('delete') }),
);
const anyone = fc.constantFrom(...PEOPLE.map(({ id }) => id));
const actor = fc.oneof(fc.constantFrom('north-admin', 'south-admin', 'internal'), anyone);
const histories = fc.array(fc.record({ actor, target: anyone, command, accepts: fc.boolean() }), {
  minLength: 20,
  maxLength: 60,
});

interface Step {
  readonly by: Administrator;
  readonly before: Person;
  /** Absent if they were erased. */
  readonly after?: Person;
  readonly everyone: readonly Person[];
}

type History = typeof histories extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays the commands as the use case does, and gives the steps that were allowed. */
async function play(history: History): Promise<Step[]> {
  const world = new Map(PEOPLE.map((someone) => [someone.id, someone]));
  const membersOf = async (id: string) => [...world.values()].filter((someone) => administeredBy(someone).includes(id));
  const steps: Step[] = [];

  for (const move of history) {
    const [acting, before] = [world.get(move.actor), world.get(move.target)];
    const by = acting && asAdministrator(acting, acting.standing === 'internalAdministrator', DEMO_ROLES.applications);
    if (!by || !before) continue;
    const named = organizations.find(
      ({ id }) => 'organizationId' in move.command && id === move.command.organizationId,
    );
    const situation = { administrator: by, person: before, organization: named, now, newKey: 'new' };
    const addressee = { firstName: 'Typed', lastName: 'Guess', language: 'en' } as const;
    const ruling =
      move.command.intent === 'addOrganization' && !maySee(by, before)
        ? invite(situation, move.command, addressee)
        : decide(situation, move.command);
    if (!ruling.ok || !(await successorsFor({ membersOf }, before, ruling.value)).ok) continue;

    const after = ruling.value.erase ? undefined : ruling.value.person;
    if (after) world.set(after.id, after);
    else world.delete(before.id);
    steps.push({ by, before, after, everyone: [...world.values()] });
    if (after && move.accepts)
      world.set(
        after.id,
        join(
          after,
          after.memberships.filter(({ invitation }) => invitation),
        ).person,
      );
  }
  return steps;
}

const isExternal = ({ by }: Step) => by.scope !== 'all';

async function always(check: (step: Step) => void, applies: (step: Step) => boolean = () => true): Promise<number> {
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(histories, async (history) => {
      const steps = (await play(history)).filter(applies);
      steps.forEach(check);
      checked += steps.length;
    }),
  );
  return checked;
}

describe('whatever administrators do', () => {
  it('an external one changes no employee, and nothing outside their organizations', async () => {
    const checked = await always(({ by, before, after }) => {
      const outside = (someone?: Person) =>
        someone?.memberships.filter(({ organizationId: id }) => !by.scope.includes(id)) ?? [];
      expect(before.standing).toBe('customer');
      expect(after?.standing ?? 'customer').toBe('customer');
      expect(outside(after)).toEqual(outside(before));
    }, isExternal);
    expect(checked).toBeGreaterThan(200);
  });

  it('an external one deletes no account of someone who never joined them', async () => {
    const checked = await always(
      ({ by, before }) =>
        expect(
          before.memberships.some(({ organizationId: id, invitation }) => by.scope.includes(id) && !invitation),
        ).toBe(true),
      (step) => isExternal(step) && !step.after && step.before.subject !== undefined,
    );
    expect(checked).toBeGreaterThan(20);
  });

  it('an external one gives only enabled applications, and starts no membership', async () => {
    const checked = await always(({ before, after }) => {
      for (const { id, applications } of organizations) {
        const [was, is] = [membershipIn(before, id), after && membershipIn(after, id)];
        const given = is?.access.filter(
          (record) => ['active', 'invited'].includes(record.status) && !was?.access.includes(record),
        );
        expect(given?.filter((record) => !applications.includes(record.application)) ?? []).toEqual([]);
        expect(Boolean(is && !is.invitation && (!was || was.invitation))).toBe(false);
      }
    }, isExternal);
    expect(checked).toBeGreaterThan(200);
  });

  it('an external one sees no other organization, and no name of someone who has not joined them', async () => {
    const checked = await always(({ by, everyone }) => {
      const viewer = asAdministrator(
        everyone.find(({ id }) => id === by.person.id) ?? person('gone'),
        false,
        DEMO_ROLES.applications,
      );
      for (const someone of everyone.filter((other) => viewer && maySee(viewer, other))) {
        const view = viewOf(someone, { administrator: viewer!, organizations, now });
        const hasJoined = view.memberships.some(({ status }) => status === 'active');
        expect(view.memberships.length).toBeGreaterThan(0);
        expect(view.memberships.filter(({ organization: { id } }) => !viewer!.scope.includes(id))).toEqual([]);
        expect(view.profile !== undefined).toBe(hasJoined);
      }
    }, isExternal);
    expect(checked).toBeGreaterThan(200);
  });

  it('each organization keeps an administrator, and the installation an internal one', async () => {
    const checked = await always(({ everyone }) => {
      expect(new Set(everyone.flatMap(administeredBy))).toEqual(new Set(['north', 'south']));
      expect(everyone.some(({ standing }) => standing === 'internalAdministrator')).toBe(true);
    });
    expect(checked).toBeGreaterThan(500);
  });
});
