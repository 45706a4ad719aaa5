/**
 * For processes that run much code a few times each. By default they spend a quarter of their time on optimizing
 * code and collecting garbage. The package tests and the benchmarks run without these, as in production.
 */
export const V8_FLAGS = [
  '--no-turbo-inlining',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=512',
  // Later versions refuse this flag.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=600000'] : []),
];
