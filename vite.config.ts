import { fileURLToPath } from 'node:url';
import { reactRouter } from '@react-router/dev/vite';
import { defineConfig, normalizePath, type Plugin } from 'vite';

const chunk = (name: string, ...endings: string[]): { name: string; test: (id: string) => boolean } => ({
  name,
  test: (id) => endings.some((ending) => normalizePath(id).endsWith(ending)),
});

/**
 * Each takes all that its modules import and no earlier one holds. A few large files compress far better than thirty
 * small ones, and their style sheets block rendering only once. `tests/e2e/javascript-budget.spec.ts` weighs the result.
 */
const CHUNKS = [
  chunk('page', 'entry.client.tsx'),
  chunk('islands', 'shell/island-roots.tsx', '.island.tsx'),
  chunk(
    'shell',
    'hydrate-application.tsx',
    'shell/document.tsx',
    'shell/shell.tsx',
    'access-problem.tsx',
    'content-screen.tsx',
    'navigation.css',
  ),
  chunk('newsroom', 'subscribe-section.tsx', 'category-path.ts'),
];

/** Further entries, so that the package need not export them. React Router would give them the first one's name. */
const commandLine: Plugin = {
  name: 'command-line',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'ssr',
  buildStart() {
    this.emitFile({ type: 'chunk', id: './composition/cli/run-cli.ts', fileName: 'cli.js' });
    this.emitFile({ type: 'chunk', id: './composition/imports/import-process.ts', fileName: 'import-process.js' });
  },
};

export default defineConfig(({ command }) => ({
  plugins: [reactRouter(), commandLine],
  resolve: {
    alias: [{ find: '~', replacement: fileURLToPath(new URL('.', import.meta.url)).replace(/[/\\]$/, '') }],
  },
  // An inlined asset would need `data:` in the content security policy.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 600,
    rollupOptions: { checks: { bundlerTimings: false } },
  },
  environments: {
    client: { build: { rollupOptions: { output: { codeSplitting: { groups: CHUNKS } } } } },
    ssr: {
      // Loading thousands of small files was most of the time that a server or a command took to start.
      resolve:
        command === 'build'
          ? { noExternal: true, external: ['libsql', 'sharp', 'pg', 'oidc-provider', '@hygraph/management-sdk'] }
          : {},
      define: command === 'build' ? { 'process.env.NODE_ENV': '"production"' } : {},
      // V8 keeps the source, and takes two bytes a character for any file that is not ASCII.
      build: {
        license: true,
        rollupOptions: { input: './composition/main.ts', output: { comments: false, charset: 'ascii' } },
      },
    },
  },
}));
