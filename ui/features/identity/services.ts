import type { Accounts } from '~/domain/identity/accounts';
import type { EmailChange } from '~/domain/identity/embedded/email-change';
import type { Enrolment } from '~/domain/identity/embedded/enrolment';
import type { EmbeddedLogin } from '~/domain/identity/embedded/login';
import type { Passwords } from '~/domain/identity/embedded/passwords';
import type { OwnAccount } from '~/domain/identity/own-account';
import type { RoleNames } from '~/domain/identity/roles';
import type { Sessions } from '~/domain/identity/sessions';
import type { SignInFlow } from '~/domain/identity/sign-in';

export interface SignInSettings {
  readonly sessionLifetimeMs: number;
  readonly silentTimeoutMs: number;
  readonly demo?: { readonly password: string; readonly emails: readonly string[] };
}

export interface IdentityServices {
  readonly roleNames: RoleNames;
  readonly signInSettings: SignInSettings;
  readonly sessions: Sessions;
  readonly signInFlow: SignInFlow;
  readonly ownAccount: OwnAccount;
  readonly accounts: Accounts;
  readonly embeddedLogin: EmbeddedLogin;
  readonly passwords: Passwords;
  readonly enrolment: Enrolment;
  readonly emailChange: EmailChange;
}
