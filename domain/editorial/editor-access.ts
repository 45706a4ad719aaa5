import { DAY, MINUTE } from '~/domain/shared/clock';
import { limitFailures, type RateLimit, type RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';

export interface EditorAccessRules {
  /** Without one, the editor area opens to no one. */
  readonly password?: string;
  readonly cookieName: string;
  readonly unlockDays: number;
}

export type EditorUnlockFailure = 'empty' | 'wrong' | 'too-many-attempts' | 'no-password';

/** An editor trades the password for a key, which the browser keeps in a cookie. */
export interface EditorAccess {
  readonly cookieName: string;
  readonly keyLifetimeMs: number;
  /** Failures are limited by network address. */
  unlock(password: string, address: string): Promise<Result<string, EditorUnlockFailure>>;
  accepts(key: string | undefined): boolean;
}

const ATTEMPTS: RateLimit = { name: 'editor-password', attempts: 10, windowMs: 15 * MINUTE };
const HOLDER = 'editor';

export function createEditorAccess(signer: Signer, rateLimits: RateLimits, rules: EditorAccessRules): EditorAccess {
  const password = rules.password?.normalize('NFC');
  const keyLifetimeMs = rules.unlockDays * DAY;
  // The password is part of what is signed but not of the key, so changing it ends every unlock.
  const purpose = `editor-access ${password}`;

  return {
    cookieName: rules.cookieName,
    keyLifetimeMs,
    async unlock(given, address) {
      if (password === undefined) return fail('no-password');
      if (given === '') return fail('empty');
      const outcome = await limitFailures(rateLimits, ATTEMPTS, address, () =>
        signer.sameSecret(given.normalize('NFC'), password),
      );
      if (outcome !== 'succeeded') return fail(outcome === 'failed' ? 'wrong' : outcome);
      return ok(signer.sign(purpose, HOLDER, keyLifetimeMs));
    },
    accepts: (key) => password !== undefined && key !== undefined && signer.verify(purpose, key) === HOLDER,
  };
}
