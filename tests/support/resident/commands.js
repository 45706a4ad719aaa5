import pLimit from 'p-limit';

const { runCli } = await import(new URL('../../../build/server/cli.js', import.meta.url).href);

/** A command has the process's environment, output and exit code to itself. */
const inTurn = pLimit(1);

export function run(args, environment) {
  return inTurn(async () => {
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) process[stream].write = (text) => Boolean((output[stream] += text));
    process.env = environment;
    process.exitCode = 0;
    await runCli(['node', 'millwright', ...args]);
    return { code: process.exitCode, ...output };
  });
}
