import { buildIfNeeded } from './workspace.js';

buildIfNeeded();
process.argv.splice(2, 0, 'serve');
await import(new URL('../cli/millwright.js', import.meta.url).href);
