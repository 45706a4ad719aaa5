import { z } from 'zod';
import { readPrivateKey } from '~/adapters/oidc/private-key';
import { DAY, HOUR, SECOND } from '~/domain/shared/clock';
import { group, section, text, webAddress, wholeNumber, yesOrNo } from './section';

/** `null` unsets the product's own value, and leaves that of Ping's SDK. */
const milliseconds = (least: number, { usual, unset }: Record<'usual' | 'unset', number>): z.ZodType<number> =>
  z.preprocess((value) => (value === null ? unset : (value ?? usual)), wholeNumber(least));

const privateKey = text.transform((json, context) => {
  const key = readPrivateKey(json);
  if (!key) context.addIssue('expected the private key as JSON, as Ping hands it out');
  return key ?? z.NEVER;
});

const declared = section(
  {
    /** With neither this nor `ping.url`, the provider is the embedded one. */
    discoveryUrl: webAddress.optional(),
    issuer: text.optional(),
    realm: z
      .string()
      .regex(/^[\w-]+$/, { error: 'expected letters, digits, - and _ only' })
      .default('alpha'),
    clientId: text.default('customer_portal'),
    clientSecret: text.optional(),
    scope: text.optional(),
    claims: group({
      subject: text.default('subname'),
      email: text.default('email'),
      firstName: text.default('given_name'),
      lastName: text.default('family_name'),
      roles: text.default('roles'),
      employee: text.optional(),
    }),
    trustEmails: yesOrNo.default(false),
    /** Where users of a provider other than Ping change their password. */
    passwordUrl: webAddress.optional(),
    ping: group({
      url: webAddress.transform((address) => address.replace(/\/+$/, '')).optional(),
      passwordJourney: text.default('UpdatePassword'),
      serviceAccountId: text.optional(),
      serviceAccountKey: privateKey.optional(),
    }),
    roles: group({
      ticketing: text.default('portal_ticketing'),
      assetDatabase: text.default('portal_assetDatabase'),
      delegatedAdminInternal: text.default('portal_admin_internal'),
      delegatedAdminExternal: text.default('portal_admin_external'),
    }),
    renewalThresholdMs: milliseconds(0, { usual: 180 * SECOND, unset: 30 * SECOND }),
    timeoutMs: milliseconds(1, { usual: 3 * SECOND, unset: 5 * SECOND }),
    signInLimitMs: wholeNumber(1).default(30 * SECOND),
    sessionLifetimeMs: wholeNumber(SECOND, 400 * DAY).default(7 * DAY),
    /** Of the embedded provider's access and ID tokens. */
    tokenLifetimeMs: wholeNumber(SECOND, DAY).default(HOUR),
  },
  {
    environment: {
      IDENTITY_DISCOVERY_URL: 'discoveryUrl',
      IDENTITY_ISSUER: 'issuer',
      IDENTITY_REALM: 'realm',
      IDENTITY_CLIENT_ID: 'clientId',
      IDENTITY_CLIENT_SECRET: 'clientSecret',
      IDENTITY_SCOPE: 'scope',
      IDENTITY_EMPLOYEE_CLAIM: 'claims.employee',
      IDENTITY_TRUST_EMAILS: 'trustEmails',
      IDENTITY_RENEWAL_THRESHOLD_MS: 'renewalThresholdMs',
      IDENTITY_TIMEOUT_MS: 'timeoutMs',
      IDENTITY_SIGN_IN_LIMIT_MS: 'signInLimitMs',
      IDENTITY_TOKEN_LIFETIME_MS: 'tokenLifetimeMs',
      PING_URL: 'ping.url',
      PING_SERVICE_ACCOUNT_ID: 'ping.serviceAccountId',
      PING_SERVICE_ACCOUNT_KEY: 'ping.serviceAccountKey',
    },
    secrets: ['clientSecret', 'ping.serviceAccountKey'],
  },
);

export const identitySettings: typeof declared = {
  ...declared,
  // Without an address, the settings of an outside provider would silently give the embedded one.
  schema: declared.schema.refine(
    ({ discoveryUrl, issuer, ping }) =>
      Boolean(discoveryUrl ?? ping.url) || !(issuer ?? ping.serviceAccountId ?? ping.serviceAccountKey),
    { error: 'Server configuration has not been set: an outside provider needs PING_URL or IDENTITY_DISCOVERY_URL' },
  ),
};
