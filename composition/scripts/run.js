// Runs a TypeScript program from its source, with the imports that Vite understands.
import { resolve } from 'node:path';
import { installIfNeeded, ROOT } from './workspace.js';

installIfNeeded();
const { createRunnableDevEnvironment, resolveConfig } = await import('vite');

const config = await resolveConfig(
  {
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: { '~': resolve(ROOT) } },
    environments: { script: { consumer: 'server', dev: { moduleRunnerTransform: true }, resolve: { external: true } } },
  },
  'serve',
);
const environment = createRunnableDevEnvironment('script', config, { hot: false, runnerOptions: { hmr: false } });
await environment.init();

const [program = ''] = process.argv.splice(2, 1);
await environment.runner.import(resolve(ROOT, program));
