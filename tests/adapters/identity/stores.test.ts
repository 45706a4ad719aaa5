import { afterAll, expect, it } from 'vitest';
import { z } from 'zod';
import { createAesSealer } from '~/adapters/oidc/aes-sealer';
import { MINUTE } from '~/domain/shared/clock';
import { fakeClock } from '../../support/fakes';
import { openTestInstallation } from '../../support/test-installation';

const clock = fakeClock();
const { get, close } = await openTestInstallation({ overrides: { clock } });
afterAll(close);

it('hands a record to one taker, within its lifetime and its kind', async () => {
  const links = get('identityRecords').ofKind('link', z.string());
  for (const id of ['early', 'late']) await links.put(id, 'value', { lifetimeMs: MINUTE });

  expect(await get('identityRecords').ofKind('other', z.string()).get('early')).toBeUndefined();
  expect((await Promise.all([links.take('early'), links.take('early')])).filter(Boolean)).toEqual(['value']);
  clock.advance(MINUTE);
  expect([await links.get('late'), await links.take('late')]).toEqual([undefined, undefined]);
});

it('takes a record of another shape for absent', async () => {
  await get('identityRecords').ofKind('reshaped', z.number()).put('id', 1, { lifetimeMs: MINUTE });
  expect(await get('identityRecords').ofKind('reshaped', z.string()).get('id')).toBeUndefined();
});

it('makes one account for an email, however it is written, and removes it', async () => {
  const accounts = get('accounts');
  const create = (email: string) =>
    accounts.create({ email, firstName: 'A', lastName: 'B', password: 'Gru\u0308n und gelb 16' });
  const made = await Promise.all([create('anna@example.com'), create(' Anna@Example.com')]);
  const check = (email: string) => get('credentials').checkPassword(email, 'Grün und gelb 16', 'address');

  expect(made.filter(({ ok }) => !ok)).toEqual([{ ok: false, error: { kind: 'email-taken' } }]);
  expect([(await check('ANNA@example.com')).ok, (await check('anna\0@example.com')).ok]).toEqual([true, false]);
  await accounts.remove((await accounts.subjectOf('anna@example.com'))!);
  expect(await check('anna@example.com')).toEqual({ ok: false, error: 'wrong' });
});

it('opens only what was sealed under the same secret and left alone', () => {
  const sealer = createAesSealer('one secret');
  const sealed = sealer.seal('故障');
  const altered = (sealed.startsWith('A') ? 'B' : 'A') + sealed.slice(1);

  expect(sealer.open(sealed)).toBe('故障');
  expect([sealer.open(altered), sealer.open(''), createAesSealer('another').open(sealed)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
