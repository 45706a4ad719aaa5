import type { RequestHandler } from 'msw';
import { freePort, type Environment } from '../../support/processes';
import { startServer } from '../../support/server';
import { serveHandlers } from '../serve-handlers';
import { createStandIn } from './stand-in';
import { REALM_PATH } from './tenant';

/** The embedded site with only its provider outside, served from the test's own process so that the test can reach into it. */
export async function startSiteWithPing(settingsFor: (realmUrl: string) => Environment = () => ({})) {
  const [pingPort, port] = [await freePort(), await freePort()];
  const baseUrl = `http://127.0.0.1:${pingPort}`;
  const realmUrl = baseUrl + REALM_PATH;
  const settings = settingsFor(realmUrl);
  const origins = [settings.PUBLIC_ORIGINS ?? `http://localhost:${port}`, `http://brands.localhost:${port}`];
  const { tenant, handlers, environment } = await createStandIn({ baseUrl, siteOrigins: async () => origins });
  const answering: RequestHandler[] = [...handlers];
  const provider = await serveHandlers(baseUrl, answering);
  const server = await startServer('embedded', { ...environment, PORT: String(port), ...settings });

  return {
    server,
    tenant,
    realmUrl,
    /** Puts these ahead of the stand-in's own handlers, in place of any earlier ones. */
    override: (...first: RequestHandler[]) => answering.splice(0, answering.length, ...first, ...handlers),
    async stop() {
      await server.stop();
      provider.close().closeAllConnections();
    },
  };
}
