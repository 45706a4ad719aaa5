import { z } from 'zod';
import { HOUR, type Clock } from '../shared/clock';
import type { Ids } from '../shared/ids';
import type { Language } from '../shared/language';
import type { Logger } from '../shared/logger';
import { fail, ok, type Result } from '../shared/result';
import type { Signer } from '../shared/signer';
import { storedAs, storedLanguage } from '../shared/stored';
import type { AuthorizationRequest, CodeRequest, IdentityProvider } from './identity-provider';
import type { People } from './people';
import type { RecordStore } from './records';
import type { Session } from './session';
import { signInOf, type Sessions } from './sessions';
import { messageOfRefusal } from './silent-failure';

export const ATTEMPT_LIFETIME_MS = HOUR;
const STATE_BYTES = 16;
const VERIFIER_BYTES = 32;

export interface SignInWish extends Omit<AuthorizationRequest, 'state' | 'verifier'> {
  readonly returnTo: string;
  readonly language: Language;
  /** The browser is on a host without a callback, so its proof will not reach ours. */
  readonly isFromUnknownHost?: boolean;
}

interface Attempt extends CodeRequest {
  readonly wish: SignInWish;
  readonly proof: string;
}

const storedAttempt = storedAs<Attempt>({
  redirectUri: z.string(),
  state: z.string(),
  verifier: z.string(),
  proof: z.string(),
  wish: storedAs<SignInWish>({
    redirectUri: z.string(),
    returnTo: z.string(),
    locale: z.string(),
    language: storedLanguage,
    prompt: z.enum(['none', 'login']).optional(),
    loginHint: z.string().optional(),
    isSecondTry: z.boolean().optional(),
    isFromUnknownHost: z.boolean().optional(),
  }),
});

export interface Departure {
  readonly authorizationUrl: string;
  readonly state: string;
  /** For a cookie, which ties the attempt to this browser. */
  readonly proof: string;
}

export interface Arrival {
  readonly answer: URLSearchParams;
  readonly proof?: string;
  readonly sessionId?: string;
}

export interface SignInFailure {
  /** The technical reason, for the error page. */
  readonly detail: string;
  readonly wish?: SignInWish;
  /** Whether one more attempt is likely to work. */
  readonly tryAgain?: boolean;
}

export interface SignInFlow {
  begin(wish: SignInWish): Promise<Departure>;
  /** Of an attempt that is under way. */
  wishBehind(state: string): Promise<SignInWish | undefined>;
  complete(arrival: Arrival): Promise<Result<{ sessionId: string; wish: SignInWish }, SignInFailure>>;
}

interface SignInPorts {
  readonly identityProvider: IdentityProvider;
  readonly identityRecords: RecordStore;
  readonly sessions: Sessions;
  readonly people: People;
  readonly ids: Ids;
  readonly signer: Signer;
  readonly clock: Clock;
  readonly logger: Logger;
}

export function createSignInFlow(ports: SignInPorts): SignInFlow {
  const { identityProvider, identityRecords, sessions, people, ids, signer, clock, logger } = ports;
  const attempts = identityRecords.ofKind('sign-in-attempt', storedAttempt);

  async function redeem(attempt: Attempt, answer: URLSearchParams): Promise<Result<Session, SignInFailure>> {
    const { wish } = attempt;
    const login = await identityProvider.exchange(attempt, answer);
    if (!login.ok) return fail({ detail: login.error, wish });
    const claims = await identityProvider.userInfo(login.value.tokens);
    const authenticatedAt =
      login.value.authenticatedAt ?? (wish.prompt === 'login' ? clock.now().getTime() : undefined);
    if (claims.ok) return ok({ ...login.value, authenticatedAt, claims: claims.value });
    logger.warn('The user info could not be read', { reason: claims.error });
    return fail({ detail: claims.error, wish, tryAgain: !wish.isSecondTry });
  }

  return {
    async begin(wish) {
      const request = { ...wish, state: ids.secret(STATE_BYTES), verifier: ids.secret(VERIFIER_BYTES) };
      const { state, verifier, redirectUri } = request;
      const authorizationUrl = await identityProvider.authorizationUrl(request);
      const proof = ids.secret(STATE_BYTES);
      await attempts.put(state, { state, verifier, redirectUri, proof, wish }, { lifetimeMs: ATTEMPT_LIFETIME_MS });
      return { authorizationUrl, state, proof };
    },

    wishBehind: async (state) => (await attempts.get(state))?.wish,

    async complete({ answer, proof = '', sessionId }) {
      const attempt = await attempts.get(answer.get('state') ?? '');
      const wish = attempt?.wish;
      const fault = faultOf(answer);
      if (fault)
        return fail({ detail: fault, wish, tryAgain: answer.get('error') === 'invalid_scope' && !wish?.isSecondTry });
      if (!attempt || !signer.sameSecret(proof, attempt.proof) || !(await attempts.take(attempt.state))) {
        return fail({ detail: 'State mismatch', wish, tryAgain: wish?.isFromUnknownHost && !wish.isSecondTry });
      }

      const session = await redeem(attempt, answer);
      if (!session.ok) return session;
      if (!(await people.admit(signInOf(session.value), attempt.wish.language)).ok) {
        return fail({ detail: 'The email address belongs to another user, or the provider has not verified it', wish });
      }
      return ok({ sessionId: await sessions.open(session.value, sessionId), wish: attempt.wish });
    },
  };
}

const LONGEST_QUOTE = 200;

function faultOf(answer: URLSearchParams): string | undefined {
  if (answer.getAll('code').length > 1) return 'Failed to acquire authorization code';
  if (answer.get('code') && answer.get('state')) return undefined;
  const quotes = ['error', 'error_description'].map((name) => answer.get(name)?.slice(0, LONGEST_QUOTE));
  return [...new Set(['missing params', ...quotes, messageOfRefusal(answer.get('error') ?? '')])]
    .filter(Boolean)
    .join(': ');
}
