import { setTimeout as pause } from 'node:timers/promises';
import { createAesSealer } from '~/adapters/oidc/aes-sealer';
import { checkClient } from '~/adapters/oidc/check-client';
import { createDiscovery, type Discovery } from '~/adapters/oidc/discovery';
import { createOpenIdConnect } from '~/adapters/oidc/openid-connect';
import { createPingAccountService } from '~/adapters/oidc/ping/ping-account-service';
import { createSqlRecords } from '~/adapters/sql/identity/sql-records';
import { createSqlSessions } from '~/adapters/sql/identity/sql-sessions';
import type { AccountService } from '~/domain/identity/account-service';
import { CALLBACK_PATH } from '~/domain/identity/addresses';
import { createEmbeddedAccountService } from '~/domain/identity/embedded/embedded-account-service';
import type { IdentityProvider } from '~/domain/identity/identity-provider';
import { createOutsideAccountService } from '~/domain/identity/outside-account-service';
import { createOwnAccount, type OwnAccount } from '~/domain/identity/own-account';
import type { RecordStore } from '~/domain/identity/records';
import type { RoleNames } from '~/domain/identity/roles';
import type { Sealer } from '~/domain/identity/sealer';
import type { SessionStore } from '~/domain/identity/session';
import { createSessions, SESSION_COOKIE, type Sessions } from '~/domain/identity/sessions';
import { createSignInFlow, type SignInFlow } from '~/domain/identity/sign-in';
import { HOUR } from '~/domain/shared/clock';
import type { SignInSettings } from '~/ui/http/site-settings';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../demo-accounts';
import type { UserOfRequest } from '../http/identify-visitor';
import { identityClientOf, type IdentityClient } from '../settings/identity-client';
import { roleNamesOf } from '../settings/role-names';
import { from, type Area } from '../wiring';
import { embeddedStore, transactionsOver } from './embedded-stores';
import { identityEmbeddedArea, type IdentityEmbeddedDependencies } from './identity-embedded';

export interface IdentityDependencies extends IdentityEmbeddedDependencies {
  roleNames: RoleNames;
  identityClient: IdentityClient;
  signInSettings: SignInSettings;
  sealer: Sealer;
  sessionStore: SessionStore;
  identityRecords: RecordStore;
  discovery: Discovery;
  identityProvider: IdentityProvider;
  sessions: Sessions;
  signInFlow: SignInFlow;
  accountService: AccountService;
  ownAccount: OwnAccount;
  userOfRequest: UserOfRequest;
}

declare module '../dependencies' {
  interface Dependencies extends IdentityDependencies {}
}

const STORE_PORTS = ['database', 'sealer', 'signer', 'clock'] as const;

export const identityArea: Area<IdentityDependencies> = {
  ...identityEmbeddedArea,
  provides: {
    ...identityEmbeddedArea.provides,
    roleNames: from(['settings'], ({ settings }) => roleNamesOf(settings)),
    identityClient: from(['settings', 'signer'], ({ settings, signer }) => identityClientOf(settings, signer)),
    signInSettings: from(['settings'], ({ settings: { identity, isDemo } }) => ({
      sessionLifetimeMs: identity.sessionLifetimeMs,
      silentTimeoutMs: identity.timeoutMs,
      demo: isDemo ? { password: DEMO_PASSWORD, emails: DEMO_ACCOUNTS.map(({ email }) => email) } : undefined,
    })),
    sealer: from(['settings'], ({ settings }) => createAesSealer(settings.server.secret)),
    sessionStore: from(STORE_PORTS, createSqlSessions),
    identityRecords: from(STORE_PORTS, createSqlRecords),
    discovery: from(['identityClient'], ({ identityClient }) => createDiscovery(identityClient)),
    identityProvider: from(
      ['discovery', 'clock', 'identityClient', 'logger'],
      ({ discovery, clock, identityClient, logger }) =>
        // The embedded provider leaves roles to the directory.
        createOpenIdConnect(discovery, clock, {
          ...identityClient,
          logger: identityClient.isEmbedded ? undefined : logger,
        }),
    ),
    sessions: from(
      ['settings', 'sessionStore', 'identityProvider', 'people', 'roleNames', 'ids', 'clock', 'logger'],
      ({ settings, ...ports }) => createSessions({ ...ports, pause }, settings.identity),
    ),
    signInFlow: from(
      ['identityProvider', 'identityRecords', 'sessions', 'people', 'ids', 'signer', 'clock', 'logger'],
      createSignInFlow,
    ),
    accountService: from(
      ['settings', 'accountStore', 'credentials', 'emailChange', 'database'],
      ({ settings, database, ...ports }) => {
        const { ping, discoveryUrl, passwordUrl, realm, timeoutMs } = settings.identity;
        const { url, passwordJourney, serviceAccountId: id, serviceAccountKey: key } = ping;
        const serviceAccount = id && key ? { id, key } : undefined;
        if (url) return createPingAccountService({ url, realm, timeoutMs, passwordJourney, serviceAccount });
        return discoveryUrl
          ? createOutsideAccountService(passwordUrl)
          : embeddedStore(database, () => createEmbeddedAccountService(ports));
      },
    ),
    ownAccount: from(
      ['accountService', 'accounts', 'people', 'outbox', 'database', 'clock'],
      ({ database, ...ports }) =>
        createOwnAccount({ ...ports, transactions: transactionsOver(database, ports.accountService) }),
    ),
    userOfRequest: from(
      ['sessions'],
      ({ sessions }) =>
        async (cookie) =>
          (await sessions.current(cookie(SESSION_COOKIE)))?.user,
    ),
  },
  jobs: from(['sessionStore', 'identityRecords'], ({ sessionStore, identityRecords }) => [
    { name: 'expired sessions', everyMs: HOUR, run: () => sessionStore.forgetExpired() },
    { name: 'expired sign-in records', everyMs: HOUR, run: () => identityRecords.forgetExpired() },
  ]),
  serviceChecks: from(['settings', 'identityClient', 'discovery'], ({ settings, identityClient, discovery }) => {
    const ask = (): Promise<string> =>
      checkClient(discovery, identityClient, settings.publicOrigins[0] + CALLBACK_PATH);
    return identityClient.isEmbedded ? [] : [{ name: 'identity provider', ask }];
  }),
  allowedSources: from(['identityClient'], ({ identityClient }) => {
    const source = new URL(identityClient.discoveryUrl).origin;
    return [
      { directive: 'frame-src', source },
      { directive: 'form-action', source },
    ] as const;
  }),
  demoNotes: from([], () => [
    `Accounts of invented people, all with the password ${DEMO_PASSWORD}:`,
    ...DEMO_ACCOUNTS.map(({ email, purpose }) => `  ${email.padEnd(23)}${purpose}`),
  ]),
};
