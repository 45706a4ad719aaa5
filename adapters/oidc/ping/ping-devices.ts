import { randomUUID } from 'node:crypto';
import { importJWK, SignJWT, type JWK } from 'jose';
import { z } from 'zod';
import { reach } from '../reach';
import { bodyOf, callPing, type PingOptions } from './ping-api';

export interface ServiceAccount {
  readonly id: string;
  readonly key: JWK;
}

const tokenSchema = z.object({ access_token: z.string() });
const devicesSchema = z.object({ result: z.array(z.object({ uuid: z.string() })) });

/** Ping wants the audience with its port, even the usual one. */
function withPort(address: string): string {
  const { protocol, hostname, port, pathname } = new URL(address);
  return `${protocol}//${hostname}:${port || 443}${pathname}`;
}

async function serviceToken({ url, timeoutMs }: PingOptions, { id, key }: ServiceAccount): Promise<string> {
  const endpoint = `${url}/am/oauth2/access_token`;
  const assertion = await new SignJWT({ iss: id, sub: id, aud: withPort(endpoint), jti: randomUUID() })
    .setProtectedHeader({ alg: 'RS256' })
    .setExpirationTime('3 minutes')
    .sign(await importJWK(key, 'RS256'));
  const body = new URLSearchParams({
    client_id: 'service-account',
    grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
    scope: 'fr:am:*',
    assertion,
  });
  const response = await reach(endpoint, { method: 'POST', body, signal: AbortSignal.timeout(timeoutMs) });
  return (await bodyOf(response, tokenSchema, 'get a service token')).access_token;
}

/** AM does not take a user's access token for this, so it needs a service account. */
export async function resetDevices(ping: PingOptions, account: ServiceAccount, userId: string): Promise<void> {
  const token = await serviceToken(ping, account);
  const devices = `/am/json/realms/root/realms/${ping.realm}/users/${encodeURIComponent(userId)}/devices/2fa`;
  const call = async <Body>(method: string, path: string, schema: z.ZodType<Body>, body?: object): Promise<Body> =>
    bodyOf(await callPing(ping, token, method, devices + path, body), schema, 'reset the devices');

  for (const kind of ['oath', 'push']) await call('POST', `/${kind}?_action=reset`, z.unknown(), {});
  const { result } = await call('GET', '/webauthn?_queryFilter=true', devicesSchema);
  for (const { uuid } of result) await call('DELETE', `/webauthn/${encodeURIComponent(uuid)}`, z.unknown());
}
