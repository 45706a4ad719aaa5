import Provider from 'oidc-provider';
import type { Logger } from '~/domain/shared/logger';
import { END_SESSION_PATH, providerConfiguration, type ProviderOptions, type ProviderPorts } from './configuration';

export async function openProvider(
  ports: ProviderPorts & { logger: Logger },
  options: ProviderOptions,
): Promise<Provider> {
  const provider = new Provider(options.realmUrl, await providerConfiguration(ports, options));
  provider.proxy = true;
  // `sid` tells which sessions came from one login. By itself the library sends it only for back-channel logout.
  provider.Client.prototype.includeSid = () => true;
  provider.on('server_error', (_context, error) => ports.logger.error('The identity provider failed', { error }));

  provider.use(async (context, next) => {
    const { origins } = await ports.sites.network();
    context.set('Content-Security-Policy', `frame-ancestors ${origins.join(' ')}`);
    await next();
  });

  // As Ping does it: the ID token names the login, so no browser has to carry that token here.
  provider.use(async (context, next) => {
    if (context.path !== END_SESSION_PATH) return next();
    const loginId = await loginNamedBy(provider, options.clientId, context.URL.searchParams.get('id_token_hint'));
    if (loginId) await ports.identityRecords.removeGroup(loginId);
    else context.body = { error: 'invalid_request', error_description: 'id_token_hint is missing or not valid' };
    context.status = loginId ? 204 : 400;
  });
  return provider;
}

async function loginNamedBy(provider: Provider, clientId: string, idToken: string | null): Promise<string | undefined> {
  const client = await provider.Client.find(clientId);
  const token = client && idToken ? await provider.IdToken.validate(idToken, client).catch(() => undefined) : undefined;
  const loginId = token?.payload['sid'];
  return typeof loginId === 'string' ? loginId : undefined;
}
