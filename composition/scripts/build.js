import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { precompress } from './precompress.js';
import { BUILD_STAMP, ROOT, runTool } from './workspace.js';

runTool('@react-router/dev/bin.js', ['build', '--logLevel', 'warn'], {
  NODE_ENV: 'production',
  NODE_OPTIONS: `${process.env['NODE_OPTIONS'] ?? ''} --import=${new URL('quiet-router.js', import.meta.url).href}`,
});
await precompress(join(ROOT, 'build', 'client', 'assets'));
writeFileSync(BUILD_STAMP, '');
