// `npm run bench -- NAME` runs NAME.bench.ts. Without a name, or with an address, it runs `pages`.
const benchmarks = import.meta.glob('./*.bench.ts');

const [first] = process.argv.slice(2);
const isNamed = first !== undefined && !/^(?:https?:\/\/|-)/.test(first);
// A benchmark finds its own arguments from `process.argv[2]` on.
const [name] = isNamed ? process.argv.splice(2, 1) : ['pages'];
const run = benchmarks[`./${name}.bench.ts`];

if (run) await run();
else {
  const names = Object.keys(benchmarks).map((file) => file.replaceAll(/^\.\/|\.bench\.ts$/g, ''));
  console.error(`There is no benchmark "${name}". Choose from: ${names.join(', ')}.`);
  process.exitCode = 1;
}

export {};
