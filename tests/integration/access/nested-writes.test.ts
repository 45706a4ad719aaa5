import { EventEmitter, once } from 'node:events';
import { afterAll, expect, it } from 'vitest';
import { takeTurn } from '~/composition/bindings/taking-turns';
import { OPERATOR } from '~/domain/access/actor';
import { ok } from '~/domain/shared/result';
import { openTestInstallation } from '../../support/test-installation';

const { get, close } = await openTestInstallation();
afterAll(close);
const database = get('database');

const writing = (subject: string, work: () => Promise<unknown> = async () => {}) =>
  get('write')(OPERATOR, 'import-site', async (note) => {
    await work();
    note({ action: 'import', subject });
    return ok();
  });
const subjects = async () => (await get('auditTrail').all()).map(({ subject }) => subject);

it("a write within another is in the audit trail with the outer one's commit, and not before", async () => {
  await writing('site', async () => {
    await writing('machines');
    expect(await subjects()).toEqual([]);
  });
  expect(await subjects()).toEqual(['machines', 'site']);
});

it.runIf(database.engine === 'postgres')("a site's import and a table's do not wait for each other", async () => {
  const steps = new EventEmitter();
  const [partWritten, turnTaken] = [once(steps, 'part'), once(steps, 'turn')];
  const site = writing('site', async () => {
    await writing('machines');
    steps.emit('part');
    await turnTaken;
    await takeTurn(database, 'catalogue');
  });
  const table = writing('products', async () => {
    await partWritten;
    await takeTurn(database, 'catalogue');
    steps.emit('turn');
  });
  expect(await Promise.all([site, table])).toEqual([ok(), ok()]);
});
