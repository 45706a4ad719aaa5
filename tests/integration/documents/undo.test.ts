import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { granted, OPERATOR } from '~/domain/access/actor';
import { dropFile } from '../../support/import-runs';
import { ENGLISH, NEW, openRecords } from './open-records';

const row = (revision: string, audience = 'public', language = 'en') =>
  `CS 200,instructions,Manual,${language},${revision},${revision}.pdf,${audience}`;

async function openImports() {
  const opened = await openRecords();
  const { get } = opened;
  for (const name of ['A', 'B', 'C'])
    await get('uploadedFiles').receive(OPERATOR, {
      fileName: `${name}.pdf`,
      size: 1,
      body: Readable.from([Buffer.from(name)]),
    });
  return {
    get,
    async bring(...rows: string[]) {
      const run = await dropFile(
        opened,
        'documents',
        ['Model,Kind,Title,Language,Revision,File,Audience', ...rows].join('\n'),
      );
      expect((await run.importAll()).state).toBe('applied');
      return run;
    },
    revisions: async () =>
      (await get('records').list({ plate: NEW, audience: 'public' }, ENGLISH)).documents.map((one) =>
        [one, ...one.earlier].map(({ revision }) => revision).join(' > '),
      ),
  };
}

it('an undo leaves the other revisions, a file that they share, and a request for paper', async () => {
  const { get, bring, revisions } = await openImports();
  await bring(row('A'));
  const wrong = await bring(row('B'));
  await bring(row('C'), row('B', 'public', 'de'));
  const form = { name: 'Nora', address: 'Oslo', email: 'nora@example.com', language: 'en' };
  await get('paperRequests').ask('192.0.2.1', NEW, form);

  await wrong.undo();
  expect(await revisions()).toEqual(['C > A', 'B']);
  const german = (await get('documentStore').all()).find(({ language }) => language === 'de')!;
  expect(String(await buffer(get('fileKeeper').read(german.file.key)))).toBe('B');
  expect(granted(await get('paperRequests').list(OPERATOR, false, 1)).items).toMatchObject([form]);
});

it.each([false, true])('an undo lifts no withdrawal (discarding edits: %s)', async (discardsEdits) => {
  const { get, bring, revisions } = await openImports();
  await bring(row('A'));
  const second = await bring(row('A', 'customer'), row('B'));
  for (const { id } of await get('documentStore').all())
    await get('documentOffice').withdraw(OPERATOR, id, 'Wrong torque');

  await second.undo(discardsEdits);
  expect(await revisions()).toEqual([]);
  await bring(row('A'), row('B'), row('C'));
  expect(await revisions()).toEqual(['C']);
});
