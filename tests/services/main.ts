import { basename, dirname } from 'node:path';
import { http, HttpResponse } from 'msw';
import { createBackend } from './backend';
import { serveHandlers } from './serve-handlers';
import type { StandInFactory } from './stand-in';

const origin = `http://127.0.0.1:${process.env.SERVICES_PORT || 4000}`;
const factories = import.meta.glob<StandInFactory>('./*/stand-in.ts', { eager: true, import: 'createStandIn' });
const backend = createBackend(process.env);

const stop = (code: number) => backend.close().finally(() => process.exit(code));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop(0));

try {
  // Filled before the port opens, so that the site's first request does not time out waiting for the import.
  await backend.open();
  const standIns = await Promise.all(
    Object.entries(factories).map(async ([file, create]) =>
      create(backend.contextAt(`${origin}/${basename(dirname(file))}`)),
    ),
  );
  const variables = standIns.flatMap(({ environment }) => Object.entries(environment));

  await serveHandlers(origin, [
    http.get(`${origin}/environment`, () => HttpResponse.json(Object.fromEntries(variables))),
    ...standIns.flatMap(({ handlers }) => handlers),
  ]);
  const exports = variables.map(([name, value]) => `export ${name}='${value.replaceAll("'", String.raw`'\''`)}'\n`);
  process.stdout.write(`# The stand-ins answer at ${origin}. Start the site with:\n${exports.join('')}`);
} catch (fault) {
  process.stderr.write(`The stand-ins did not start: ${fault instanceof Error ? fault.stack : String(fault)}\n`);
  await stop(1);
}
