import { EventEmitter, once } from 'node:events';
import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Database } from '~/adapters/sql/database';
import type { Installation } from '~/composition/installation';
import { granted, OPERATOR, type Actor } from '~/domain/access/actor';
import { machineForm } from '~/domain/machines/office/machine-form';
import { fail } from '~/domain/shared/result';
import { staffDetails } from '~/domain/staff/details';
import { actorFor } from '~/domain/staff/member';
import { SITE_FOLDER } from '~/domain/transfer/record-ledger';
import { dropFile } from '../../support/import-runs';
import { removeFolder, scratchFolder, writeFiles } from '../../support/scratch';
import { accepted } from '../desk/open-desk';
import { NEW, openRecords } from '../documents/open-records';
import { writingDesk, PUBLISHER } from '../editorial/writing-desk';

/** Starts `second` when `first` has written, and commits that once the second waits for a lock, or is over. */
async function overlapping<Outcome>(
  database: Database,
  first: () => Promise<unknown>,
  second: () => Promise<Outcome>,
): Promise<Outcome> {
  const steps = new EventEmitter();
  const [written, waiting] = [once(steps, 'written'), once(steps, 'waiting')];
  const committed = database.atomically(() =>
    first()
      .finally(() => steps.emit('written'))
      .then(() => waiting),
  );
  await written;
  let isOver = false;
  const outcome = second().finally(() => (isOver = true));
  const waiters = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const isHeldUp = async () => (await waiters.execute(database.query())).rows.length > 0;
  await vi.waitUntil(async () => isOver || isHeldUp(), { timeout: 30_000 }).finally(() => steps.emit('waiting'));
  await committed;
  return outcome;
}

/** Imports files as one part of a site folder. */
function folderPart({ get }: Pick<Installation, 'get'>, name: string) {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return async (files: Record<string, string>) => {
    writeFiles(folder, files);
    const part = get('collect')('siteFolderParts').find((one) => one.name === name)!;
    const pending = await accepted(part.read(folder, { actor: OPERATOR, origin: SITE_FOLDER, models: new Set() }));
    await pending.saveFiles?.();
    return get('database').atomically(() => pending({ dryRun: false, prune: false, force: false }));
  };
}

const manual = (audience: string) => [
  'Model,Kind,Title,Language,Revision,File,Audience',
  `CS 200,instructions,Manual,en,A,a.pdf,${audience}`,
];

describe.runIf(process.env.TEST_DATABASE_URL)('of two writes at the same moment', () => {
  it('no import of documents lifts a withdrawal, and no withdrawal undoes an import', async () => {
    const opened = await openRecords();
    const { get, bring } = opened;
    const [database, office, importPart] = [get('database'), get('documentOffice'), folderPart(opened, 'documents')];
    const byFolder = (audience: string) =>
      importPart({ 'machines/a.pdf': 'A', 'machines/documents.csv': manual(audience).join('\n') });
    const stored = async () => (await get('documentStore').all())[0]!;
    await byFolder('public');
    const { id } = await stored();
    const withdraw = () => accepted(office.withdraw(OPERATOR, id, 'Wrong torque'));
    const restore = () => accepted(office.restore(OPERATOR, id));

    await overlapping(database, withdraw, () => byFolder('staff'));
    expect(await stored()).toMatchObject({ withdrawnFor: 'Wrong torque' });
    await restore();
    await overlapping(database, () => bring('documentTransfer', manual('customer')), withdraw);
    expect(await stored()).toMatchObject({ withdrawnFor: 'Wrong torque', audience: 'customer' });

    await restore();
    await overlapping(database, withdraw, () => bring('documentTransfer', manual('public')));
    expect(await stored()).toMatchObject({ withdrawnFor: 'Wrong torque' });

    await restore();
    await get('uploadedFiles').receive(OPERATOR, {
      fileName: 'a.pdf',
      size: 1,
      body: Readable.from([Buffer.from('A')]),
    });
    const run = await dropFile(opened, 'documents', manual('staff').join('\n'));
    await run.preview();
    await overlapping(database, withdraw, run.apply);
    expect(await stored()).toMatchObject({ withdrawnFor: 'Wrong torque' });
  });

  it("the command's import of machines keeps an edit to another column", async () => {
    const { get } = await openRecords();
    const stored = async () => granted(await get('machineOffice').byCodes(OPERATOR, [NEW.code]))[0]!;
    const seen = await stored();
    const bytes = Buffer.from(
      `Serial number,Model,Customer,Location\n${NEW.serialNumber},CS 200,${seen.customer},Graz`,
    );
    const pending = granted(get('machineTransfer').read(OPERATOR, { name: 'list.csv', bytes })).value!;
    await overlapping(
      get('database'),
      () => accepted(get('machineOffice').save(OPERATOR, machineForm.parse({ ...seen, name: 'Left' }), seen.version)),
      () => pending({ dryRun: false, prune: false, createOrganizations: false }),
    );
    expect(await stored()).toMatchObject({ name: 'Left', location: 'Graz' });
  });

  it("a site folder's downloads do not undo an edit", async () => {
    const opened = await openRecords();
    const [office, importPart] = [opened.get('downloadOffice'), folderPart(opened, 'downloads')];
    const bring = () =>
      importPart({ 'portal/downloads.yaml': '- { id: tool, name: Tool, userTypes: [cloud], releases: [] }' });
    await bring();
    const [seen] = granted(await office.list(OPERATOR));
    const details = { name: 'Renamed', description: {}, userTypes: [] };
    const rename = () => accepted(office.change(OPERATOR, { intent: 'save', details }, seen));
    expect((await overlapping(opened.get('database'), rename, bring)).errors).toMatchObject([
      { cause: expect.stringContaining('download tool changed') },
    ]);
    expect(granted(await office.list(OPERATOR))).toMatchObject([{ name: 'Renamed' }]);
  });

  it('a request for paper that is being sent is not discarded', async () => {
    const { get } = await openRecords();
    const form = { name: 'Nora', address: 'Oslo', email: 'nora@example.com', language: 'en' };
    const { id } = await accepted(get('paperRequests').ask('192.0.2.1', NEW, form));
    const settle = (how: 'sent' | 'discarded') => () => get('paperRequests').settle(OPERATOR, id, how);
    expect(await overlapping(get('database'), settle('sent'), settle('discarded'))).toEqual(fail('notFound'));
  });

  it('two administrators do not remove each other', async () => {
    const { get } = await openRecords();
    const actors: Actor[] = [];
    for (const id of ['ida', 'ivo']) {
      const details = staffDetails.parse({
        name: id,
        email: `${id}@works.test`,
        language: 'en',
        role: 'administrator',
      });
      await get('staffStore').save({ ...details, id, version: 0 });
      actors.push(actorFor({ ...details, id, version: 1 }));
    }
    const remove = (by: number, id: string) => () => get('staffAdmin').remove(actors[by]!, id, 1);
    expect(await overlapping(get('database'), remove(0, 'ivo'), remove(1, 'ida'))).toEqual(fail('forbidden'));
  });

  it('a file that is uploaded again keeps the description that it is being given', async () => {
    const desk = await writingDesk();
    const { media } = desk.editing;
    const upload = () => desk.upload('a.pdf', '%PDF-1.4\n');
    const { url } = await upload();
    const { version } = await accepted(media.details(PUBLISHER, url));
    const describeIt = () => accepted(media.describe(PUBLISHER, url, version, { alt: { en: 'Terms' } }));
    expect((await overlapping(desk.ports.database, describeIt, upload)).alt).toEqual({ en: 'Terms' });
  });
});
