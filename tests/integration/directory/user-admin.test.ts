import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import type { Sites } from '~/domain/content/sites';
import type { Person } from '~/domain/directory/person';
import type { Handover } from '~/domain/directory/ticket-handover';
import { asAdministrator } from '~/domain/directory/user-admin/administrator';
import type { Command, NewInvitation } from '~/domain/directory/user-admin/commands';
import { INVITATION_LIMIT } from '~/domain/directory/user-admin/user-changes';
import type { Claims } from '~/domain/identity/claims';
import { DAY } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { informationUnderMsw, tokenOf } from '../../services/information/under-msw';
import { DEMO_ROLES } from '../../support/demo-roles';
import { administrator, member, organization, person } from '../../support/directory-fixtures';
import { fakeClock, recordingOutbox } from '../../support/fakes';
import { openTestInstallation } from '../../support/test-installation';

const service = await informationUnderMsw();
const backend = await service.context.backend();
const sites: Sites = backend.get('sites');
const PASSWORD = 'four unrelated words here';
const name = { firstName: 'Ida', lastName: 'Roth' };

describe.each([
  ['SQL', {}],
  ['GraphQL', service.environment],
])('user administration on %s', async (_adapter, environment) => {
  const clock = fakeClock();
  const outbox = recordingOutbox();
  const handovers: Handover[] = [];
  let isTicketingDown = false;
  const handOver = async (handover: Handover) => {
    if (isTicketingDown) throw new ServiceUnavailable('ticketing service', '503');
    return handovers.push(handover);
  };
  const { get, close } = await openTestInstallation({
    environment,
    overrides: { clock, outbox, sites, ticketHandover: { handOver } },
  });
  afterAll(close);
  const { people, organizations } = get('directory');
  const [changes, queries, invitations] = [get('userChanges'), get('userQueries'), get('invitations')];

  let round = 0;
  const own = (text: string) => `${text}-${round}`;
  const emailOf = (who: string) => `${own(who)}@example.test`;
  const read = async (who: string) => (await people.byEmail(emailOf(who)))!;
  const viewer = async (who: string) => ({
    ...asAdministrator(await read(who), false, DEMO_ROLES.applications)!,
    ...tokenOf(own(who)),
  });
  const add = (who: string, details: Partial<Person>) =>
    people.commit({ person: person(own(who), details), audit: [] });
  const act = async (who: string, target: string, command: Command) =>
    changes.apply(await viewer(who), await read(target), command);
  const lastToken = () => new URL(outbox.mails.at(-1)!.link!).searchParams.get('token')!;

  async function invite(who: string, details: Partial<NewInvitation> = {}) {
    const offer: Pick<NewInvitation, 'role' | 'applications'> = { role: 'member', applications: ['ticketing'] };
    const invitation = { ...name, ...offer, email: emailOf(who), organizationId: own('north'), evenIfKnown: false };
    return changes.invite(await viewer('boss'), { ...invitation, language: 'ja', ...details });
  }

  function signIn(who: string, claims: Partial<Claims> = {}) {
    const usual = {
      ...name,
      subject: own(who),
      email: emailOf(who),
      isEmailVerified: true,
      roles: [],
      isEmployee: false,
    };
    return { claims: { ...usual, ...claims }, idToken: '' };
  }

  beforeEach(async () => {
    round++;
    outbox.mails.length = handovers.length = 0;
    isTicketingDown = false;
    for (const id of [own('north'), own('south')]) await organizations.save(organization(id));
    await add('boss', { memberships: [administrator(own('north'))] });
    await add('worker', { memberships: [member(own('north'), { application: 'ticketing', status: 'active' })] });
    await add('stranger', { memberships: [member(own('south'))] });
  });

  it("invites in the invitee's language, with a link that works once", async () => {
    await invite('ida');
    expect(outbox.mails).toMatchObject([
      { to: [emailOf('ida')], language: 'ja', link: expect.stringContaining('/ja-jp/sign-in/invitation?token=') },
    ]);
    expect(await invitations.acceptWithPassword(lastToken(), name, 'short')).toMatchObject({
      error: { kind: 'weak-password' },
    });

    const accepted = await invitations.acceptWithPassword(lastToken(), name, PASSWORD);
    const subject = accepted.ok ? accepted.value : '';
    expect(await get('people').behind(signIn('ida', { subject }))).toMatchObject({
      roles: [DEMO_ROLES.ticketing],
      organizations: [{ id: own('north') }],
    });
    expect(await invitations.acceptWithPassword(lastToken(), name, PASSWORD)).toMatchObject({
      error: { kind: 'used' },
    });
  });

  it('tells replaced, expired and withdrawn links apart', async () => {
    const organizationId = own('north');
    await invite('ida');
    const first = lastToken();
    expect(await act('boss', 'ida', { intent: 'renew', organizationId })).toMatchObject({ error: 'notPossible' });
    await act('boss', 'ida', { intent: 'resend', organizationId });
    expect(await invitations.open(first)).toMatchObject({ error: { kind: 'replaced' } });

    clock.advance(14 * DAY - 1);
    expect(await invitations.open(lastToken())).toMatchObject({ ok: true });
    clock.advance(1);
    expect(await invitations.open(lastToken())).toMatchObject({ error: { kind: 'expired' } });
    const detail = await queries.detail(await viewer('boss'), (await read('ida')).id);
    expect(detail?.memberships).toMatchObject([{ status: 'inviteExpired', access: [{ status: 'inviteExpired' }] }]);

    await act('boss', 'ida', { intent: 'renew', organizationId });
    expect(await invitations.open(lastToken())).toMatchObject({ ok: true });
    await act('boss', 'ida', { intent: 'removeOrganization', organizationId });
    expect(await invitations.open(lastToken())).toMatchObject({ error: { kind: 'unknown' } });
    expect(await read('ida')).toBeUndefined();
  });

  it('binds an invitation at a first sign-in only if the email is verified, also from several tabs', async () => {
    await invite('ida');
    expect(await get('people').admit(signIn('ida', { isEmailVerified: false }), 'en')).toMatchObject({
      error: 'email-taken',
    });
    const tabs = await Promise.all([1, 2, 3].map(() => get('people').admit(signIn('ida'), 'en')));
    for (const tab of tabs) expect(tab).toMatchObject({ value: { roles: [DEMO_ROLES.ticketing] } });
    expect(await get('people').admit(signIn('ida', { subject: 'someone-else' }), 'en')).toMatchObject({
      error: 'email-taken',
    });
  });

  it('points to an existing user only if the administrator may see them, and hides a stranger until they accept', async () => {
    expect(await invite('worker')).toEqual({ ok: false, error: { reason: 'exists', userId: own('worker') } });
    expect(await invite('stranger')).toEqual({ ok: false, error: { reason: 'exists' } });
    await invite('stranger', { evenIfKnown: true });
    const seen = async () => queries.detail(await viewer('boss'), own('stranger'));
    expect(await seen()).toMatchObject({ name: 'Ida Roth', profile: undefined, memberships: [{ status: 'invited' }] });

    expect(await invitations.acceptWithPassword(lastToken(), name, PASSWORD)).toMatchObject({ ok: false });
    expect(await invitations.accept(lastToken(), own('worker'))).toMatchObject({ ok: false });
    await invitations.accept(lastToken(), own('stranger'));
    expect(await seen()).toMatchObject({ name: `Test ${own('stranger')}`, memberships: [{ status: 'active' }] });

    expect(await act('boss', 'stranger', { intent: 'delete' })).toMatchObject({
      value: { isErased: false, isStillVisible: false },
    });
    expect((await read('stranger')).memberships).toEqual([member(own('south'))]);
  });

  it('gives two administrators who act on the same record one success and one conflict', async () => {
    await add('deputy', { memberships: [administrator(own('north'))] });
    const [boss, deputy, worker] = [await viewer('boss'), await viewer('deputy'), await read('worker')];
    const grant = { intent: 'grant', application: 'wireFlow', organizationId: own('north') } as const;
    const outcomes = await Promise.all([changes.apply(boss, worker, grant), changes.apply(deputy, worker, grant)]);
    expect(outcomes.map((outcome) => (outcome.ok ? 'done' : outcome.error)).toSorted()).toEqual(['conflict', 'done']);
    expect(await queries.trail(boss, 10, worker.id)).toMatchObject([{ action: 'grant', application: 'wireFlow' }]);
    expect(outbox.mails).toMatchObject([{ template: 'accessGranted', to: [worker.email] }]);
  });

  it('keeps the last administrator, also when two leave at the same moment', async () => {
    const stepDown = { intent: 'setRole', role: 'member', organizationId: own('north') } as const;
    expect(await act('boss', 'boss', stepDown)).toMatchObject({ error: 'lastAdministrator' });
    expect(await get('people').deleteSelf(signIn('boss'))).toMatchObject({ error: 'last-administrator' });

    await add('deputy', { memberships: [administrator(own('north'))] });
    const boss = await viewer('boss');
    const outcomes = await Promise.all([
      changes.apply(boss, boss.person, stepDown),
      get('people').deleteSelf(signIn('deputy')),
    ]);
    expect(outcomes.filter(({ ok }) => ok)).toHaveLength(1);
    expect(await people.membersOf(own('north'), 'administrator')).toHaveLength(1);
  });

  it("hands a leaver's tickets to the chosen colleague, and keeps a claim from letting them back in", async () => {
    await add('mate', { memberships: [member(own('north'))] });
    const outcome = await act('boss', 'worker', { intent: 'delete', colleagueId: own('mate') });
    expect(outcome).toMatchObject({ value: { isErased: true, ticketsHandedOver: 1 } });
    expect(handovers).toMatchObject([
      { organizationId: own('north'), leaverId: own('worker'), colleague: { id: own('mate') } },
    ]);

    expect(outbox.mails).toMatchObject([
      { to: [emailOf('mate')], template: 'ticketsHandedOver', values: { number: '1' } },
    ]);
    const trail = await queries.trail(await viewer('boss'), 2);
    expect(trail).toMatchObject([
      {
        action: 'handOver',
        actorEmail: emailOf('boss'),
        personEmail: emailOf('worker'),
        handover: { colleagueEmail: emailOf('mate') },
      },
      { action: 'delete' },
    ]);

    const again = signIn('worker', { roles: [DEMO_ROLES.wireFlow] });
    expect(await get('people').behind(again)).toBeUndefined();
    expect(await get('people').admit(again, 'en')).toMatchObject({ value: { roles: [], organizations: [] } });
  });

  it('never hands tickets to someone outside the organization', async () => {
    await act('boss', 'worker', { intent: 'delete', colleagueId: own('stranger') });
    expect(handovers).toMatchObject([{ colleague: { id: own('boss') } }]);
  });

  it('ends access even while the ticketing service is down', async () => {
    isTicketingDown = true;
    expect(await act('boss', 'worker', { intent: 'delete' })).toMatchObject({ value: { ticketsHandedOver: 'failed' } });
    expect(await read('worker')).toBeUndefined();
  });

  it('learns an employee from the claim, and then keeps external administrators from changing them', async () => {
    await get('people').admit(signIn('worker', { isEmployee: true }), 'en');
    expect(await act('boss', 'worker', { intent: 'delete' })).toMatchObject({ error: 'employee' });
  });

  it('limits the invitations of an hour', async () => {
    for (let sent = 1; sent < INVITATION_LIMIT.attempts; sent++)
      await get('rateLimits').take(INVITATION_LIMIT, own('boss'));
    expect(await invite('ida')).toMatchObject({ ok: true });
    expect(await invite('ivo')).toMatchObject({ error: { reason: 'tooManyInvitations' } });
    expect(await read('ivo')).toBeUndefined();
  });

  it('answers the look-ups of the address book', async () => {
    await add('engineer', {
      standing: 'employee',
      memberships: [member(own('south'), { application: 'brandPortal', status: 'active' })],
    });
    const book = get('addressBook');
    const engineer = {
      id: own('engineer'),
      name: `Test ${own('engineer')}`,
      email: emailOf('engineer'),
      language: 'en',
    };
    expect(await book.people([own('engineer'), 'nobody'])).toEqual([engineer]);
    expect(await book.employeesWith('brandPortal')).toContainEqual(engineer);
    expect(await book.employeesWith('ticketing')).not.toContainEqual(engineer);
    expect(await book.organizationNamed(` works ${own('south')}`)).toEqual({
      id: own('south'),
      name: `Works ${own('south')}`,
    });
  });
});
