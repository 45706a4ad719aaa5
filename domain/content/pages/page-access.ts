import type { Visitor } from '~/domain/access/visitor';
import { HOUR, MINUTE } from '~/domain/shared/clock';
import { limitFailures, type RateLimit, type RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import type { Visit } from '../visit';
import type { PageSummary } from './page';

export type Admission = 'open' | 'admitted' | 'needs-password' | 'needs-sign-in' | 'lacks-role';

/** The browser keeps it, and shows it with each request. */
export interface PageKey {
  readonly cookieName: string;
  readonly value: string;
  readonly lifetimeMs: number;
}

export type UnlockFailure = 'empty' | 'wrong' | 'too-many-attempts';

export interface PageAccess {
  admit(page: PageSummary, visit: Visit, visitor: Visitor): Promise<Admission>;
  unlock(page: PageSummary, password: string, visit: Visit, visitor: Visitor): Promise<Result<PageKey, UnlockFailure>>;
}

const PURPOSE = 'page-access';
const KEY_LIFETIME_MS = 12 * HOUR;
const ATTEMPTS: RateLimit = { name: 'page-password', attempts: 10, windowMs: 15 * MINUTE };

/** `passwords` is by page id. One that was set in the browser comes first, and a page with neither opens to no one. */
export function createPageAccess(
  signer: Signer,
  rateLimits: RateLimits,
  passwords: Readonly<Record<string, string>>,
  hasher: { matches(password: string, hash: string): Promise<boolean> },
): PageAccess {
  const passwordOf = (guard: PageSummary): string | undefined =>
    Object.hasOwn(passwords, guard.id) ? passwords[guard.id] : undefined;
  const hashOf = ({ protection }: PageSummary): string | undefined =>
    protection.kind === 'password' ? protection.hash : undefined;
  const cookieNameOf = (guard: PageSummary): string =>
    `page_key_${signer.fingerprint('page-cookie', guard.id).slice(0, 12)}`;
  // Bound to the password, so that changing it locks everyone out again.
  const proofOf = (guard: PageSummary): string =>
    signer.fingerprint(PURPOSE, JSON.stringify([guard.id, hashOf(guard) ?? passwordOf(guard)]));

  async function passes(guard: PageSummary, visitor: Visitor): Promise<Admission> {
    if (guard.protection.kind === 'role') {
      const user = await visitor.user();
      if (!user) return 'needs-sign-in';
      return user.roles.includes(guard.protection.role) ? 'admitted' : 'lacks-role';
    }
    return signer.verify(PURPOSE, visitor.cookie(cookieNameOf(guard)) ?? '') === proofOf(guard)
      ? 'admitted'
      : 'needs-password';
  }

  /** Every protected page of the branch must be passed, from the top down. */
  async function firstObstacle(
    page: PageSummary,
    { tree }: Visit,
    visitor: Visitor,
  ): Promise<{ guard: PageSummary; admission: Admission } | undefined> {
    for (const guard of tree.branchOf(page).filter(({ protection }) => protection.kind !== 'none')) {
      const admission = await passes(guard, visitor);
      if (admission !== 'admitted') return { guard, admission };
    }
    return undefined;
  }

  return {
    async admit(page, visit, visitor) {
      if (!visit.tree.guardOf(page)) return 'open';
      return visit.isPreview ? 'admitted' : ((await firstObstacle(page, visit, visitor))?.admission ?? 'admitted');
    },
    async unlock(page, password, visit, visitor) {
      if (password === '') return fail('empty');
      const guard = (await firstObstacle(page, visit, visitor))?.guard ?? visit.tree.guardOf(page) ?? page;
      const [hash, expected] = [hashOf(guard), passwordOf(guard)];
      const outcome = await limitFailures(rateLimits, ATTEMPTS, `${guard.id} ${visitor.address}`, () =>
        hash === undefined
          ? expected !== undefined && signer.sameSecret(password.normalize('NFC'), expected.normalize('NFC'))
          : hasher.matches(password, hash),
      );
      if (outcome !== 'succeeded') return fail(outcome === 'failed' ? 'wrong' : outcome);
      const value = signer.sign(PURPOSE, proofOf(guard), KEY_LIFETIME_MS);
      return ok({ cookieName: cookieNameOf(guard), value, lifetimeMs: KEY_LIFETIME_MS });
    },
  };
}

export function isAdmitted(admission: Admission): boolean {
  return admission === 'open' || admission === 'admitted';
}
