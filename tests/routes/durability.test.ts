import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'libsql';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { countRows } from '~/adapters/sql/transfer/introspection';
import { openInstallation } from '~/composition/installation';
import { DAY } from '~/domain/shared/clock';
import { keysIn } from '../support/file-stores';
import { jpeg } from '../support/portal-fixtures';
import { startMillwright } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';
import { startServerProcess } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { attach, keepWriting, lostOrDoubled, MANY_ENQUIRIES, openTicket, sendEnquiry } from '../support/writes';

const folder = scratchFolder();
await copySeededData(folder);
let server = await startServerProcess('embedded', { ...MANY_ENQUIRIES, DATA_DIR: folder });
const customer = await signedIn(server, ACCOUNTS.customer);
afterAll(() => server.stop().then(() => removeFolder(folder)));

it('tickets and enquiries that were acknowledged outlast a killed server', async () => {
  const tickets = keepWriting(() => openTicket(customer));
  const enquiries = keepWriting(() => sendEnquiry(server.client()));
  await Promise.all([tickets.more(8), enquiries.more(8)]);
  await server.process.stop('SIGKILL');
  const [opened, sent] = await Promise.all([tickets.stop(), enquiries.stop()]);

  await server.stop();
  server = await startServerProcess('embedded', server.environment);
  for (const { address, subject } of opened) expect((await customer.send(address)).text).toContain(subject);
  expect(await lostOrDoubled(server, sent)).toEqual([]);
});

it('a backup made under load brings the running site back to that moment', async () => {
  const file = join(folder, 'backups', 'site.tar.gz');
  const photo = await attach(customer, jpeg());
  const load = keepWriting(() => pause(100).then(() => sendEnquiry(server.client())));
  const earlier = (await sendEnquiry(server.client()))!;
  expect((await server.command('backup', file)).stdout).toMatch(/^Backed up \d+ rows and \d+ files/);
  await load.stop();

  const later = (await openTicket(customer))!;
  removeFolder(join(folder, 'files', 'attachments'));
  const cacheStatus = async () => (await server.client().send('/en/company')).headers['x-cache'];
  await expect.poll(cacheStatus, { timeout: 10_000 }).toBe('hit');
  expect(await server.command('restore', file)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(await server.command('restore', file, '--force')).toMatchObject({ code: 0 });

  await expect.poll(cacheStatus, { timeout: 10_000 }).not.toBe('hit');
  expect((await customer.send(photo)).bytes.equals(jpeg())).toBe(true);
  expect((await customer.send(later.address)).status).toBe(404);
  expect(await lostOrDoubled(server, [earlier])).toEqual([]);
});

it('the jobs remove old sessions, unattached uploads and enquiries, and no attachment', async () => {
  await customer.send('/api/uploads?name=forgotten', { body: jpeg() });
  const clock = { now: () => new Date(Date.now() + 731 * DAY) };
  const later = await openInstallation({ environment: server.environment, overrides: { clock } });
  onTestFinished(() => later.close());
  const counts = () =>
    Promise.all(['sessions', 'enquiries', 'rate_limits'].map((table) => countRows(later.get('database'), table)));
  const files = async () => (await keysIn(later.get('fileStore'), 'attachments/')).length;
  const filesBefore = await files();
  expect(await counts()).not.toContain(0);

  for (const job of later.collect('jobs')) await job.run();
  expect([await counts(), await files()]).toEqual([[0, 0, 0], filesBefore - 1]);
});

it('an import that is killed while it writes leaves no trace, and can be run again', async () => {
  await server.stop();
  const file = join(folder, 'machines.csv');
  const rows = Array.from({ length: 20_000 }, (_, index) => `K-${index},CS 200,Alpenkabel AG`);
  writeFileSync(file, ['Serial number,Model,Organization', ...rows].join('\n'));

  // The last row never gets written, so the kill cannot come too late.
  const database = new Database(join(folder, 'millwright.db'));
  onTestFinished(() => void database.close());
  database.exec(`
    create trigger stall after insert on machines when new.serial_number = 'K-${rows.length - 1}'
    begin select count(*) from machines, machines as b, machines as c; end;
    pragma wal_checkpoint(truncate)`);

  // SQLite moves the pages of a large transaction to its log long before it commits.
  const logBytes = () => statSync(join(folder, 'millwright.db-wal')).size;
  const importing = startMillwright(['import', 'machines', file], server.environment);
  onTestFinished(() => importing.stop('SIGKILL'));
  await expect.poll(logBytes, { timeout: 50_000 }).toBeGreaterThan(1_000_000);
  await importing.stop('SIGKILL');
  expect(importing.child.signalCode).toBe('SIGKILL');
  database.exec('drop trigger stall');

  const { stdout } = await server.command('import', 'machines', file, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ created: rows.length, errors: [] });
});
