import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureChromium } from '../../composition/scripts/chromium.js';
import { buildIfNeeded } from '../../composition/scripts/workspace.js';
import { createTemplateDatabase } from '../support/postgres-databases';
import { ROOT } from '../support/processes';
import { startPostgres } from './servers/postgres';
import { missingPrograms } from './servers/programs';
import { startSeaweed } from './servers/seaweed';
import { scaleSuites } from './suites';

const missing = missingPrograms();
if (missing.length > 0) {
  process.stderr.write(`These tests start real servers. Install:\n${missing.map((line) => `  ${line}\n`).join('')}`);
  process.exit(1);
}
buildIfNeeded();
ensureChromium();

// Ctrl+C reaches Vitest too; this process stays to clear up.
process.on('SIGINT', () => undefined);
const servers = [startPostgres(), startSeaweed()] as const;
try {
  const [postgres, seaweed] = await Promise.all(servers);
  await createTemplateDatabase(postgres.url);
  const chosen = process.argv.slice(2);
  const vitest = spawn(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...(chosen.length > 0 ? chosen : scaleSuites())],
    {
      cwd: ROOT,
      stdio: 'inherit',
      env: { ...process.env, TEST_DATABASE_URL: postgres.url, TEST_S3_ENDPOINT: seaweed.endpoint },
    },
  );
  const [code] = (await once(vitest, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
} finally {
  await Promise.allSettled(servers.map(async (server) => (await server).stop()));
}
process.exit();
