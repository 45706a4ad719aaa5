import { createServer } from 'node:http';
import './quiet-router.js';
import { installIfNeeded, ROOT } from './workspace.js';

installIfNeeded();
const vite = await import('vite');

const server = createServer();
const devServer = await vite.createServer({
  root: ROOT,
  appType: 'custom',
  // Found one by one, each library would cost another reload of the first page.
  optimizeDeps: { entries: ['ui/**/*.tsx', '!ui/**/*.server.tsx'] },
  server: { middlewareMode: true, hmr: { server } },
});
const { ssr } = devServer.environments;
if (!vite.isRunnableDevEnvironment(ssr)) throw new Error('Vite cannot run server code in this process.');

/** @type {typeof import('../dev/serve-source')} */
const { serveSource } = await ssr.runner.import('/composition/dev/serve-source.ts');
await serveSource(server, devServer, ssr.runner).catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});
