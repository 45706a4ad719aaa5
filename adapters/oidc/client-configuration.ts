import * as openid from 'openid-client';
import { SECOND } from '~/domain/shared/clock';
import { messageOf, ServiceUnavailable } from '~/domain/shared/faults';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Metadata } from './discovery';
import { reach, type Fetch } from './reach';
import { tokenRefusal } from './token-refusal';

export interface ClientOptions {
  readonly discoveryUrl: string;
  readonly clientId: string;
  readonly clientSecret?: string;
  readonly timeoutMs: number;
  readonly send?: Fetch;
}

class Refusal extends Error {}

/** Words a failed answer before the library sees it, which would keep neither Ping's error body nor the status. */
async function refusalOf(
  metadata: Metadata,
  url: string,
  body: unknown,
  response: Response,
): Promise<string | undefined> {
  const isAt = (endpoint?: string): boolean => endpoint !== undefined && new URL(endpoint).href === url;
  if (isAt(metadata.token_endpoint)) return tokenRefusal(response, body instanceof URLSearchParams && body.has('code'));
  if (response.ok) return undefined;
  return `Failed to ${isAt(metadata.userinfo_endpoint) ? 'get user info' : 'revoke token'}; received ${response.status}`;
}

export function clientConfiguration(metadata: Metadata, options: ClientOptions): openid.Configuration {
  const { discoveryUrl, clientId, clientSecret, timeoutMs, send } = options;
  const authentication = clientSecret ? openid.ClientSecretBasic(clientSecret) : openid.None();
  const configuration = new openid.Configuration(metadata, clientId, undefined, authentication);
  if (discoveryUrl.startsWith('http:')) openid.allowInsecureRequests(configuration);
  configuration.timeout = timeoutMs / SECOND;
  configuration[openid.customFetch] = async (url, init) => {
    const response = await reach(url, init as RequestInit, send);
    const reason = await refusalOf(metadata, url, init.body, response);
    if (!reason) return response;
    const isOutage = response.status >= 500 || response.status === 429;
    throw isOutage ? new ServiceUnavailable('identity', reason) : new Refusal(reason);
  };
  return configuration;
}

/** Runs a call of the library. What the provider refused becomes a value, and an outage stays a fault. */
export async function outcomeOf<Value>(call: () => Promise<Value>): Promise<Result<Value, string>> {
  try {
    return ok(await call());
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    if (cause instanceof ServiceUnavailable) throw cause;
    return fail(messageOf(cause));
  }
}
