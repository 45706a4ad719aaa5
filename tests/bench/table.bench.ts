// The manual's table of figures, in one run, with Nuxt and Astro side by side.
process.env.WITH_PEERS = 'true';

await import('./browser.bench');
await import('./pages.bench');
await import('./publishing.bench');
await import('./memory.bench');

export {};
