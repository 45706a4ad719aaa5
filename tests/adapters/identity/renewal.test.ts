import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import type { IdentityProvider } from '~/domain/identity/identity-provider';
import { createFreshSession } from '~/domain/identity/renewal';
import type { Session, Tokens } from '~/domain/identity/session';
import { DAY, HOUR, SECOND } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { fail, ok } from '~/domain/shared/result';
import { fakeClock, recordingLogger } from '../../support/fakes';
import { openTestInstallation } from '../../support/test-installation';

const clock = fakeClock();
const installation = await openTestInstallation({ overrides: { clock } });
afterAll(() => installation.close());

const sessionStore = installation.get('sessionStore');
const renew = vi.fn<IdentityProvider['renew']>();
const userInfo = vi.fn<IdentityProvider['userInfo']>();
const outage = new ServiceUnavailable('identity', 'Failed to fetch');

const claims = {
  subject: 'anna',
  email: '',
  isEmailVerified: false,
  firstName: '',
  lastName: '',
  roles: [],
  isEmployee: false,
};
const tokens = (name: string): Tokens => ({
  accessToken: name,
  idToken: name,
  refreshToken: name,
  tokenExpiry: clock.now().getTime() + HOUR,
});
const session = (name: string): Session => ({ claims, tokens: tokens(name), loginId: 'login' });

/** One request, on an instance of its own that shares only the database. */
async function accessToken(): Promise<string | undefined> {
  const identityProvider = { ...installation.get('identityProvider'), renew, userInfo };
  const ports = { sessionStore, identityProvider, clock, logger: recordingLogger(), pause: () => nextTurn() };
  const fresh = await createFreshSession(ports, installation.settings.identity)('id');
  return fresh?.tokens.accessToken;
}

beforeEach(async () => {
  renew.mockReset().mockImplementation(async () => ok(tokens('renewed')));
  userInfo.mockReset().mockResolvedValue(ok(claims));
  await sessionStore.save('id', session('first'), DAY);
});

it('renews within 180 seconds of expiry, and not before', async () => {
  clock.advance(HOUR - 181 * SECOND);
  expect(await accessToken()).toBe('first');
  clock.advance(SECOND);
  expect(await accessToken()).toBe('renewed');
});

it('renews expired tokens once for all instances, which wait for the result', async () => {
  clock.advance(2 * HOUR);
  expect(await Promise.all(Array.from({ length: 6 }, accessToken))).toEqual(Array(6).fill('renewed'));
  expect(renew).toHaveBeenCalledOnce();
});

it('takes over from an instance that died while renewing', async () => {
  clock.advance(HOUR - 100 * SECOND);
  await sessionStore.beginRenewal('id', (await sessionStore.find('id'))!.revision, 30 * SECOND);
  expect(await accessToken()).toBe('first');
  clock.advance(30 * SECOND);
  expect(await accessToken()).toBe('renewed');
});

it('ends the session when the provider refuses', async () => {
  renew.mockResolvedValue(fail('invalid_grant'));
  clock.advance(HOUR);
  expect([await accessToken(), await sessionStore.find('id')]).toEqual([undefined, undefined]);
});

it('rides out an outage while the tokens last, reports it after that, and then recovers', async () => {
  renew.mockRejectedValueOnce(outage).mockRejectedValueOnce(outage);
  clock.advance(HOUR - SECOND);
  expect(await accessToken()).toBe('first');
  clock.advance(SECOND);
  await expect(accessToken()).rejects.toBe(outage);
  expect(await accessToken()).toBe('renewed');
});

it('keeps the rotated token when only the user info is down', async () => {
  userInfo.mockRejectedValue(outage);
  clock.advance(HOUR);
  await accessToken();
  expect((await sessionStore.find('id'))?.tokens.refreshToken).toBe('renewed');
});

it('does not undo a new sign-in that overtakes it', async () => {
  renew.mockImplementation(() =>
    sessionStore.save('id', session('second login'), DAY).then(() => fail('invalid_grant')),
  );
  clock.advance(HOUR);
  await accessToken();
  expect(await accessToken()).toBe('second login');
});

it('renews nothing once the session has run out', async () => {
  clock.advance(DAY);
  expect(await accessToken()).toBeUndefined();
  expect(renew).not.toHaveBeenCalled();
});
