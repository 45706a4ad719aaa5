import { afterAll, expect, it } from 'vitest';
import { scryptHasher } from '~/adapters/oidc/provider/scrypt-hasher';
import { granted, OPERATOR } from '~/domain/access/actor';
import { fail } from '~/domain/shared/result';
import { staffDetails } from '~/domain/staff/details';
import { siteWith } from '../../adapters/site-folder/small-site';
import { openTestInstallation } from '../../support/test-installation';
import { accepted } from '../desk/open-desk';

let whileHashing = async (): Promise<unknown> => undefined;
const passwordHasher = { ...scryptHasher, hash: () => whileHashing().then(() => 'hash') };
const { get, close } = await openTestInstallation({ overrides: { passwordHasher } });
afterAll(close);
const admin = get('staffAdmin');

async function invited(email: string) {
  await get('siteTransfer').seed(siteWith());
  const details = staffDetails.parse({ name: 'Ida', email, language: 'en', role: 'administrator' });
  const token = new URL(await accepted(admin.invite(OPERATOR, details))).searchParams.get('token')!;
  return { details, token, ...granted(await admin.list(OPERATOR)).find((one) => one.email === email)! };
}

it('an outdated screen removes nobody, and brings back neither a right nor a removed member', async () => {
  const { details, id, version } = await invited('ida@works.test');
  await accepted(admin.invite(OPERATOR, { ...details, role: 'writer' }, version));
  expect(await admin.invite(OPERATOR, details, version)).toEqual(fail('conflict'));
  expect(await admin.remove(OPERATOR, id, version)).toEqual(fail('conflict'));
  await accepted(admin.remove(OPERATOR, id, version + 1));
  expect(await admin.invite(OPERATOR, details, version + 1)).toEqual(fail('conflict'));
});

it('an invitation that is withdrawn while it is being accepted leaves no account', async () => {
  const { token, id, email, version } = await invited('ivo@works.test');
  whileHashing = () => admin.remove(OPERATOR, id, version);
  const account = { firstName: 'Ivo', lastName: 'Berg', password: 'Grün und gelb 16' };
  expect((await get('staffAccess').acceptWithPassword(token, account)).ok).toBe(false);
  expect(await get('accounts').subjectOf(email)).toBeUndefined();
});
