import { createRemoteJWKSet, customFetch, errors, jwtVerify } from 'jose';
import { createDiscovery, type Metadata } from '~/adapters/oidc/discovery';
import { reach, type Fetch } from '~/adapters/oidc/reach';
import { readSubject } from '~/adapters/oidc/read-claims';
import { SECOND } from '~/domain/shared/clock';
import { memoizeByIdentity } from '~/domain/shared/memoize';

export interface IdTokenVerifier {
  /** The subject of a live ID token that the configured provider made for this product. */
  subjectOf(idToken: string): Promise<string | undefined>;
}

interface VerifierOptions {
  readonly discoveryUrl: string;
  readonly clientId: string;
  readonly subjectClaim?: string;
  readonly send?: Fetch;
}

const TIMEOUT_MS = 30 * SECOND;

/** What a service that is sent `ciam_id_token` must do with it. */
export function createIdTokenVerifier({
  discoveryUrl,
  clientId,
  subjectClaim = 'subname',
  send,
}: VerifierOptions): IdTokenVerifier {
  const discovery = createDiscovery({ discoveryUrl, signInLimitMs: TIMEOUT_MS, send });
  const keysOf = memoizeByIdentity(({ jwks_uri }: Metadata) =>
    createRemoteJWKSet(new URL(jwks_uri), {
      timeoutDuration: TIMEOUT_MS,
      [customFetch]: (url, init) => reach(url, init, send),
    }),
  );

  return {
    async subjectOf(idToken) {
      const metadata = await discovery.known();
      try {
        const { payload } = await jwtVerify(idToken, keysOf(metadata), { issuer: metadata.issuer, audience: clientId });
        return readSubject(payload, subjectClaim);
      } catch (error) {
        if (error instanceof errors.JOSEError) return undefined;
        throw error;
      }
    },
  };
}
