import { createAesSealer } from '~/adapters/oidc/aes-sealer';
import { createEmbeddedProvider, type EmbeddedProvider } from '~/adapters/oidc/provider/embedded-provider';
import { scryptHasher } from '~/adapters/oidc/provider/scrypt-hasher';
import { signingKey } from '~/adapters/oidc/provider/signing-key';
import { createTotpCodes } from '~/adapters/oidc/provider/totp-codes';
import { createSqlAccounts } from '~/adapters/sql/identity/sql-accounts';
import type { Accounts } from '~/domain/identity/accounts';
import { createAccountRescue, type AccountRescue } from '~/domain/identity/embedded/account-rescue';
import type { AccountStore, OneTimeCodes, PasswordHasher } from '~/domain/identity/embedded/account-store';
import { createAccounts } from '~/domain/identity/embedded/accounts';
import { createAuthenticatorVault, type AuthenticatorVault } from '~/domain/identity/embedded/authenticator-vault';
import { createCredentials, type Credentials } from '~/domain/identity/embedded/credentials';
import { createEmailChange, type EmailChange } from '~/domain/identity/embedded/email-change';
import { createEnrolment, type Enrolment } from '~/domain/identity/embedded/enrolment';
import { createEmbeddedLogin, type EmbeddedLogin } from '~/domain/identity/embedded/login';
import { createPasswords, type Passwords } from '~/domain/identity/embedded/passwords';
import { seedDemoAccounts } from '../demo-accounts';
import { from, type Area } from '../wiring';

export interface IdentityEmbeddedDependencies {
  accountStore: AccountStore;
  passwordHasher: PasswordHasher;
  oneTimeCodes: OneTimeCodes;
  accounts: Accounts;
  authenticatorVault: AuthenticatorVault;
  credentials: Credentials;
  loginRequests: EmbeddedProvider;
  embeddedLogin: EmbeddedLogin;
  passwords: Passwords;
  enrolment: Enrolment;
  emailChange: EmailChange;
  accountRescue: AccountRescue;
}

declare module '../dependencies' {
  interface Dependencies extends IdentityEmbeddedDependencies {}
}

const ACCOUNT_PORTS = ['accountStore', 'passwordHasher', 'sessionStore', 'identityRecords', 'ids'] as const;

/** With an outside provider these stay idle: nothing is intercepted, and their screens answer 404. */
export const identityEmbeddedArea: Area<IdentityEmbeddedDependencies> = {
  provides: {
    accountStore: from(['database'], ({ database }) => createSqlAccounts(database)),
    passwordHasher: from([], () => scryptHasher),
    oneTimeCodes: from(['settings', 'clock'], ({ settings, clock }) =>
      createTotpCodes(settings.company.portalName, clock),
    ),
    accounts: from([...ACCOUNT_PORTS, 'identityClient'], ({ identityClient, ...ports }) =>
      createAccounts(ports, identityClient.isEmbedded),
    ),
    authenticatorVault: from(['accountStore', 'fileStore', 'installationFacts', 'ids'], (ports) =>
      createAuthenticatorVault(ports, createAesSealer),
    ),
    credentials: from(
      ['accountStore', 'passwordHasher', 'oneTimeCodes', 'authenticatorVault', 'rateLimits'],
      createCredentials,
    ),
    loginRequests: from(
      ['identityClient', 'accountStore', 'identityRecords', 'installationFacts', 'sites', 'sealer', 'signer', 'logger'],
      ({ identityClient, ...ports }) => createEmbeddedProvider(ports, identityClient),
    ),
    embeddedLogin: from(['loginRequests', 'credentials', 'identityRecords', 'signer', 'ids'], createEmbeddedLogin),
    passwords: from(
      [...ACCOUNT_PORTS, 'credentials', 'people', 'outbox', 'rateLimits', 'transactions'],
      createPasswords,
    ),
    enrolment: from(
      [
        'accountStore',
        'identityRecords',
        'oneTimeCodes',
        'credentials',
        'authenticatorVault',
        'people',
        'outbox',
        'transactions',
      ],
      createEnrolment,
    ),
    emailChange: from([...ACCOUNT_PORTS, 'outbox', 'rateLimits', 'people', 'transactions'], createEmailChange),
    accountRescue: from(['accounts', 'accountStore', 'passwords', 'people', 'outbox', 'write'], createAccountRescue),
  },
  interceptors: from(['accounts', 'loginRequests'], ({ accounts, loginRequests }) =>
    accounts.areEmbedded ? [loginRequests.intercept] : [],
  ),
  startTasks: from(
    [
      'settings',
      'accounts',
      'authenticatorVault',
      'accountStore',
      'passwordHasher',
      'installationFacts',
      'sealer',
      'signer',
    ],
    ({ settings, accounts, authenticatorVault, ...ports }) => {
      const prepare = async (): Promise<void> => {
        // A database of format 1 holds them under the server's secret.
        await authenticatorVault.adopt(ports.sealer);
        await Promise.all([signingKey(ports), settings.isDemo && seedDemoAccounts(ports)]);
      };
      return accounts.areEmbedded ? [prepare] : [];
    },
  ),
};
