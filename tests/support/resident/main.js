import { pathToFileURL } from 'node:url';

const loading = import(pathToFileURL(process.argv[2]).href);

async function answer({ id, name, args }) {
  try {
    process.send({ id, value: await (await loading)[name](...args) });
  } catch (error) {
    process.send({ id, failure: error.stack ?? String(error) });
  }
}

process.on('message', (message) => void answer(message));
process.on('disconnect', () => process.exit());
