import { ensureChromium } from './chromium.js';
import { buildIfNeeded, runTool } from './workspace.js';

buildIfNeeded();
ensureChromium();
runTool('vitest/vitest.mjs', ['run']);
runTool('@playwright/test/cli.js', ['test', '--config', 'tests']);
