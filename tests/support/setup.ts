import fc from 'fast-check';

fc.configureGlobal({ seed: 1851, numRuns: 200 });
