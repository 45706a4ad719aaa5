import { expect, it } from 'vitest';
import { createDiscovery } from '~/adapters/oidc/discovery';
import { readPolicyFailure } from '~/adapters/oidc/ping/policy-failure';
import { readClaims } from '~/adapters/oidc/read-claims';
import { describeViolations, POLICY_REQUIREMENTS } from '~/domain/identity/policy';
import { INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { createTexts } from '~/ui/i18n/texts.server';

const claims = { subject: 'subname', email: 'email', firstName: 'given_name', lastName: 'family_name', roles: 'roles' };

it('reads claims by their configured names, and trusts an email only when told', () => {
  const payload = {
    sub: 's',
    name: 'Anna van Dijk',
    email: ' Anna@Example.com',
    realm: { roles: ['a', 1] },
    staff: 'true',
  };
  const rules = { claims: { ...claims, roles: 'realm.roles', employee: 'staff' }, trustEmails: false };

  expect(readClaims(payload, rules)).toEqual({
    subject: 's',
    email: 'anna@example.com',
    isEmailVerified: false,
    firstName: 'Anna',
    lastName: 'van Dijk',
    roles: ['a'],
    isEmployee: true,
  });
  const trusting = [payload, { ...payload, email_verified: false }].map((said) =>
    readClaims(said, { claims, trustEmails: true }),
  );
  expect(trusting.map(({ isEmailVerified }) => isEmailVerified)).toEqual([true, false]);
});

it('compares the issuer as written, port and all', async () => {
  const endpoints = ['authorization_endpoint', 'token_endpoint', 'jwks_uri'].map((name) => [
    name,
    'https://ping.example/a',
  ]);
  const send = async () => Response.json({ issuer: 'https://ping.example:443/am', ...Object.fromEntries(endpoints) });
  const discover = (issuer: string) =>
    createDiscovery({ discoveryUrl: 'https://ping.example', issuer, signInLimitMs: 1000, send }).known();

  await expect(discover('https://ping.example:443/am')).resolves.toMatchObject({ jwks_uri: 'https://ping.example/a' });
  await expect(discover('https://ping.example/am')).rejects.toThrow('IDENTITY_ISSUER');
});

it("reads Ping's policy failures in both forms, and tells them from a plain refusal", () => {
  const failedPolicyRequirements = [
    { property: 'password', policyRequirements: [{ policyRequirement: 'MIN_LENGTH', params: { minLength: 8 } }] },
    {
      property: '/password',
      policyRequirements: ['{"policyRequirement":"AT_LEAST_X_NUMBERS","params":{"numNums":2}}'],
    },
    { property: 'sn', policyRequirements: [{ policyRequirement: 'DICTIONARY' }] },
  ];

  expect(Object.fromEntries(readPolicyFailure({ detail: { failedPolicyRequirements } })!)).toEqual({
    password: [
      { requirement: 'MIN_LENGTH', value: '8' },
      { requirement: 'AT_LEAST_X_NUMBERS', value: '2' },
    ],
    sn: [{ requirement: 'UNKNOWN_POLICY' }],
  });
  expect(readPolicyFailure({ code: 403, message: 'Access denied' })).toBeUndefined();
});

it('words every policy in every language, each in its own way', () => {
  const texts = createTexts({ name: 'Maker', portalName: 'Portal' });
  const messages = INTERFACE_LANGUAGES.map((language) =>
    POLICY_REQUIREMENTS.map((requirement) =>
      describeViolations([{ requirement, value: 8 }], (...text) => texts.translate(language, ...text)),
    ),
  );

  expect(messages.flat().filter((message) => /policy\.|\{\{/.test(message))).toEqual([]);
  expect(messages.map((inLanguage) => new Set(inLanguage).size)).toEqual(
    INTERFACE_LANGUAGES.map(() => POLICY_REQUIREMENTS.length),
  );
  expect(
    messages
      .slice(1)
      .flat()
      .filter((message) => messages[0]!.includes(message)),
  ).toEqual([]);
});
