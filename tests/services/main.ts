import { serveStandIns } from './serve-stand-ins';

const starting = serveStandIns(process.env);
const stop = () => starting.then(({ close }) => close()).finally(() => process.exit());
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());

const { origin, environment } = await starting;
const exports = Object.entries(environment).map(
  ([name, value]) => `export ${name}='${value.replaceAll("'", String.raw`'\''`)}'\n`,
);
process.stdout.write(`# The stand-ins answer at ${origin}. Start the site with:\n${exports.join('')}`);
