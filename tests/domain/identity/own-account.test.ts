import { http, HttpResponse } from 'msw';
import { beforeEach, expect, it, vi } from 'vitest';
import { createPingAccountService } from '~/adapters/oidc/ping/ping-account-service';
import type { Accounts } from '~/domain/identity/accounts';
import { createOwnAccount } from '~/domain/identity/own-account';
import type { People } from '~/domain/identity/people';
import type { LiveSession } from '~/domain/identity/sessions';
import { MINUTE } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { fail, ok } from '~/domain/shared/result';
import { createStandIn } from '../../services/ping/stand-in';
import { newUser } from '../../services/ping/tenant';
import { mockNetwork } from '../../services/under-msw';
import { fakeClock, NO_TRANSACTIONS, recordingOutbox } from '../../support/fakes';
import { visitAt } from '../../support/sample-network';

const url = 'https://ping.test';
const { tenant, handlers } = await createStandIn({ baseUrl: url, siteOrigins: async () => [] });
const network = mockNetwork(...handlers);
tenant.grants.add({ userId: 'anna', loginId: '', scope: 'fr:idm:*', accessTokens: new Set(['token']) });

const [clock, outbox] = [fakeClock(), recordingOutbox()];
const people = {
  languageOf: async () => 'de',
  updateProfile: vi.fn<People['updateProfile']>(),
  deleteSelf: vi.fn<People['deleteSelf']>(),
};
const account = createOwnAccount({
  transactions: NO_TRANSACTIONS,
  accountService: createPingAccountService({
    url,
    realm: 'alpha',
    timeoutMs: 30_000,
    passwordJourney: 'UpdatePassword',
  }),
  accounts: { remove: async () => undefined } as unknown as Accounts,
  people: people as unknown as People,
  outbox,
  clock,
});

const PROFILE = { firstName: 'Anna', lastName: 'Roth', email: 'anna@example.test', language: 'de' };
const NO_PASSWORD = { password: '', address: 'office' };
const sessionOf = (ageMs = 0) =>
  ({
    claims: { subject: 'anna' },
    tokens: { accessToken: 'token' },
    person: { profile: PROFILE, isEmployee: false },
    authenticatedAt: clock.now().getTime() - ageMs,
  }) as unknown as LiveSession;
const save = (changes: object) =>
  account.saveProfile(sessionOf(), { form: { ...PROFILE, ...changes }, address: 'office', place: visitAt('de') });

beforeEach(() => {
  network.resetHandlers();
  tenant.users.set('anna', newUser(PROFILE.email, PROFILE.firstName, PROFILE.lastName, 'anna'));
  outbox.mails.length = 0;
  people.updateProfile.mockReset();
  people.deleteSelf.mockReset().mockResolvedValue(ok());
});

it('saves a new email at Ping, and tells the former address', async () => {
  expect(await save({ email: 'new@example.test' })).toEqual(ok('saved'));
  expect(tenant.users.get('anna')!.record.mail).toBe('new@example.test');
  expect(outbox.mails).toMatchObject([{ to: [PROFILE.email], template: 'emailChanged', language: 'de' }]);
});

it("saves nothing in the directory that Ping's policy refuses", async () => {
  expect(await save({ postalCode: '1234567890123' })).toMatchObject({
    error: { violations: { postalCode: { length: 1 } } },
  });
  expect(people.updateProfile).not.toHaveBeenCalled();
});

it('deletes an account only within five minutes of its sign-in', async () => {
  expect([await account.delete(sessionOf(5 * MINUTE), NO_PASSWORD), tenant.users.has('anna')]).toEqual([
    fail('sign-in-again'),
    true,
  ]);
  expect([await account.delete(sessionOf(4 * MINUTE), NO_PASSWORD), tenant.users.has('anna')]).toEqual([ok(), false]);
});

it("keeps the last administrator's account", async () => {
  people.deleteSelf.mockResolvedValue(fail('last-administrator'));
  expect([await account.delete(sessionOf(), NO_PASSWORD), tenant.users.has('anna')]).toEqual([
    fail('last-administrator'),
    true,
  ]);
});

it('keeps the memberships of a user whose account cannot be deleted for an outage', async () => {
  network.use(http.all('*/openidm/*', () => new HttpResponse(null, { status: 502 })));
  await expect(account.delete(sessionOf(), NO_PASSWORD)).rejects.toThrow(ServiceUnavailable);
  expect(people.deleteSelf).not.toHaveBeenCalled();
});
