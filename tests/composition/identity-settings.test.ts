import { expect, it } from 'vitest';
import { identitySettings } from '~/composition/settings/identity';

it.each([
  [undefined, 3000, 180_000],
  [null, 5000, 30_000],
  ['70', 70, 70],
])('a timeout and a threshold of %s mean %i and %i ms', (given, timeoutMs, renewalThresholdMs) => {
  const settings = identitySettings.schema.parse(
    given === undefined ? {} : { timeoutMs: given, renewalThresholdMs: given },
  );
  expect(settings).toMatchObject({ timeoutMs, renewalThresholdMs });
});

it.each([{ issuer: 'https://id.example' }, { ping: { serviceAccountId: 'a' } }])(
  'refuses %j without the address of its provider',
  (given) => {
    expect(() => identitySettings.schema.parse(given)).toThrow('Server configuration has not been set');
    expect(identitySettings.schema.safeParse({ ...given, discoveryUrl: 'https://id.example/d' }).success).toBe(true);
  },
);

it.each(['-----BEGIN PRIVATE KEY-----', '{"kty":"RSA","n":"a","e":"AQAB"}'])(
  "refuses %s for a service account's key, without quoting it",
  (serviceAccountKey) => {
    const { error } = identitySettings.schema.safeParse({ ping: { url: 'https://id.example', serviceAccountKey } });
    expect(error?.issues.map(({ message }) => message)).toEqual([expect.stringMatching(/^expected the private key/)]);
  },
);
