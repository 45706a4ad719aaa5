import { expect, it, onTestFinished } from 'vitest';
import { openInstallation } from '~/composition/installation';
import { contentsOf } from '../support/contents';
import type { Environment } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';
import { emptyStores, moveData } from './shared-stores';

async function contentsAt(environment: Environment) {
  const installation = await openInstallation({ environment });
  return contentsOf(installation).finally(() => installation.close());
}

it('every row and file moves from SQLite to PostgreSQL and S3, and back', { timeout: 120_000 }, async () => {
  const [start, end] = [{ DATA_DIR: scratchFolder() }, { DATA_DIR: scratchFolder() }];
  onTestFinished(() => [start, end].forEach(({ DATA_DIR }) => removeFolder(DATA_DIR)));
  await copySeededData(start.DATA_DIR);
  const contents = await contentsAt(start);
  expect(contents.length).toBeGreaterThan(500);

  const shared = await emptyStores();
  await moveData(start, shared);
  expect(await contentsAt(shared)).toEqual(contents);
  await moveData(shared, end);
  expect(await contentsAt(end)).toEqual(contents);
});
