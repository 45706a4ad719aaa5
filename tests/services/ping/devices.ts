import { randomUUID } from 'node:crypto';
import { jwtVerify } from 'jose';
import { http } from 'msw';
import { bearerOf, formOf, oauthError, restError, SERVICE_ACCOUNT_ID, type Tenant } from './tenant';

/** AM's second-factor devices, and the service account's token that they ask for. */
export function deviceHandlers({ baseUrl, service, users }: Tenant) {
  const tokenEndpoint = `${baseUrl}/am/oauth2/access_token`;
  const audience = tokenEndpoint.replace(/^(https:\/\/[^/:]+)\//, '$1:443/');

  return [
    http.post(tokenEndpoint, async ({ request }) => {
      const form = await formOf(request);
      const checks = {
        audience,
        issuer: SERVICE_ACCOUNT_ID,
        subject: SERVICE_ACCOUNT_ID,
        requiredClaims: ['jti', 'exp'],
      };
      const assertion = await jwtVerify(form.get('assertion') ?? '', service.publicKey, checks).catch(() => undefined);
      if (!assertion || form.get('scope') !== 'fr:am:*')
        return oauthError('invalid_client', 'JWT assertion is not valid');
      const access_token = randomUUID();
      service.tokens.add(access_token);
      return Response.json({ access_token, token_type: 'Bearer', expires_in: 899 });
    }),

    http.all(
      `${baseUrl}/am/json/realms/root/realms/alpha/users/:id/devices/2fa/:kind/:uuid?`,
      ({ request, params }) => {
        const user = users.get(String(params.id));
        if (!user || !service.tokens.has(bearerOf(request))) return restError(401, 'Unauthorized', 'Access Denied');
        const ofKind = user.devices.filter(({ kind }) => kind === params.kind);
        if (request.method === 'GET') return Response.json({ result: ofKind, resultCount: ofKind.length });

        const isReset = new URL(request.url).searchParams.get('_action') === 'reset' && params.kind !== 'webauthn';
        if (!isReset && request.method !== 'DELETE') return restError(501, 'Not Implemented', 'No such action');
        user.devices = user.devices.filter((device) =>
          isReset ? !ofKind.includes(device) : device.uuid !== params.uuid,
        );
        return Response.json({ result: true });
      },
    ),
  ];
}
