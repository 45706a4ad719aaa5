import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { FileStoreLast } from './tests/scale/file-store-last.ts';
import { V8_FLAGS } from './tests/support/v8-flags.ts';

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('.', import.meta.url)).replace(/[/\\]$/, '') } },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    exclude: ['tests/package/**', ...(process.env.TEST_DATABASE_URL ? [] : ['tests/scale/**'])],
    setupFiles: ['tests/support/setup.ts'],
    sequence: process.env.TEST_S3_ENDPOINT ? { sequencer: FileStoreLast } : {},
    maxWorkers: process.env.CI ? 2 : undefined,
    // Loading the product anew for each file took longer than the tests themselves. No test mocks a module.
    isolate: false,
    execArgv: V8_FLAGS,
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
