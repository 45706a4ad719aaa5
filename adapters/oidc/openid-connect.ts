import { decodeJwt } from 'jose';
import * as openid from 'openid-client';
import type { IdentityProvider } from '~/domain/identity/identity-provider';
import type { Tokens } from '~/domain/identity/session';
import { HOUR, SECOND, type Clock } from '~/domain/shared/clock';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { clientConfiguration, outcomeOf, type ClientOptions } from './client-configuration';
import type { Discovery, Metadata } from './discovery';
import { reach, unavailable } from './reach';
import { readClaims, type ClaimRules } from './read-claims';

export interface OpenIdConnectOptions extends ClientOptions, ClaimRules {
  readonly scope: string;
  /** Ping and the embedded provider end a session for its ID token alone. Others need the browser's cookie. */
  readonly endSessionFrom: 'server' | 'browser';
}

const ASSUMED_TOKEN_LIFETIME_MS = HOUR;

export function createOpenIdConnect(
  discovery: Discovery,
  clock: Clock,
  options: OpenIdConnectOptions,
): IdentityProvider {
  const configurationOf = memoizeByIdentity((metadata: Metadata) => clientConfiguration(metadata, options));
  const configured = async (): Promise<openid.Configuration> => configurationOf(await discovery.known());

  function tokensOf(answer: openid.TokenEndpointResponse, previous?: Tokens): Tokens {
    const lifetimeMs = answer.expires_in === undefined ? ASSUMED_TOKEN_LIFETIME_MS : answer.expires_in * SECOND;
    // Remote services are shown the ID token, so the session is due when either token is.
    const idTokenExpiry = (answer.id_token ? (decodeJwt(answer.id_token).exp ?? Infinity) : Infinity) * SECOND;
    return {
      accessToken: answer.access_token,
      idToken: answer.id_token ?? previous?.idToken ?? '',
      refreshToken: answer.refresh_token ?? previous?.refreshToken,
      tokenExpiry: Math.min(clock.now().getTime() + lifetimeMs, idTokenExpiry),
    };
  }

  return {
    async authorizationUrl({ redirectUri, state, verifier, locale, prompt, loginHint }) {
      return openid.buildAuthorizationUrl(configurationOf(await discovery.fresh()), {
        redirect_uri: redirectUri,
        scope: options.scope,
        state,
        code_challenge: await openid.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        ui_locales: locale,
        ...(prompt && { prompt }),
        ...(loginHint && { login_hint: loginHint }),
      }).href;
    },

    async exchange({ redirectUri, state, verifier }, answer) {
      const configuration = await configured();
      // The library takes `redirect_uri` from this address, so it is the registered one and not the one asked of us.
      const address = new URL(`${redirectUri}?${answer.toString()}`);
      return outcomeOf(async () => {
        const checks = { expectedState: state, pkceCodeVerifier: verifier, idTokenExpected: true };
        const granted = await openid.authorizationCodeGrant(configuration, address, checks);
        const sid = granted.claims()?.['sid'];
        return { tokens: tokensOf(granted), loginId: typeof sid === 'string' ? sid : '' };
      });
    },

    async renew(tokens) {
      const configuration = await configured();
      return outcomeOf(async () =>
        tokensOf(await openid.refreshTokenGrant(configuration, tokens.refreshToken ?? ''), tokens),
      );
    },

    async userInfo({ accessToken, idToken }) {
      const metadata = await discovery.known();
      return outcomeOf(async () => {
        const identity = decodeJwt(idToken);
        const profile = metadata.userinfo_endpoint
          ? await openid.fetchUserInfo(configurationOf(metadata), accessToken, identity.sub ?? '')
          : {};
        return readClaims({ ...identity, ...profile }, options);
      });
    },

    async revoke({ refreshToken, accessToken }) {
      const metadata = await discovery.known();
      if (!metadata.revocation_endpoint) return;
      // A refusal means that the token is dead already.
      await outcomeOf(() => openid.tokenRevocation(configurationOf(metadata), refreshToken ?? accessToken));
    },

    async endSession({ idToken }, origin) {
      const metadata = await discovery.known();
      if (!metadata.end_session_endpoint) return undefined;
      const addressWith = (parameters: Record<string, string>): string =>
        openid.buildEndSessionUrl(configurationOf(metadata), { id_token_hint: idToken, ...parameters }).href;
      if (options.endSessionFrom === 'browser') return addressWith({ post_logout_redirect_uri: `${origin}/` });

      const { status } = await reach(addressWith({}), { signal: AbortSignal.timeout(options.timeoutMs) }, options.send);
      if (status >= 400) throw unavailable('end session', status);
      return undefined;
    },
  };
}
