#!/usr/bin/env node
// React picks its build when it is first loaded, so this comes before the import.
process.env['NODE_ENV'] ??= 'production';

/** @type {typeof import('../main')} */
const { runCli } = await import(new URL('../../build/server/index.js', import.meta.url).href);
await runCli(process.argv);
