import type { Endpoints } from '../contributions';

export const DEMO_TRACKING_PATH = '/demo/tracking.js';

const SCRIPT = `console.info('The demo\\'s tracking script is running. It sends nothing.', window.dataLayer);\n`;

/** Gives the demo's consent banner something to ask about. */
export const demoTrackingEndpoint: Endpoints = (app) => {
  app.get(DEMO_TRACKING_PATH, (context) =>
    context.body(SCRIPT, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
  );
};
