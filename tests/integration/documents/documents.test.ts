import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { EDITOR, granted, OPERATOR } from '~/domain/access/actor';
import type { Audience } from '~/domain/documents/document';
import { DAY } from '~/domain/shared/clock';
import { NORDWIRE } from '../../support/portal-fixtures';
import { accepted } from '../desk/open-desk';
import { ENGLISH, NEW, OLD, openRecords } from './open-records';

const HEADER = 'Model,Serial numbers,Kind,Title,Language,Revision,File,Audience,Published';
const manual = (serials: string, revision: string, file: string, rest = 'public,') =>
  `cs200,${serials},Instructions,Manual,en,${revision},${file},${rest}`;

async function openDocuments() {
  const opened = await openRecords();
  const list = async (plate = NEW, audience: Audience = 'public') =>
    (await opened.get('records').list({ plate, audience }, ENGLISH)).documents;
  return {
    ...opened,
    list,
    add: (...rows: string[]) => opened.bring('documentTransfer', [HEADER, ...rows]),
    files: async (...given: Parameters<typeof list>) =>
      (await list(...given)).map((one) => [one, ...one.earlier].map(({ fileName }) => fileName).join(' > ')),
  };
}

it('a new revision supersedes the old one, only for the machines that it is for', async () => {
  const { add, files, list } = await openDocuments();
  await add(manual('', '9', 'a.pdf'));
  expect(await add(manual('200-24-100..200-24-199', '10', 'b.pdf'))).toMatchObject({ created: 1, errors: [] });
  expect([await files(NEW), await files(OLD)]).toEqual([['b.pdf > a.pdf'], ['a.pdf']]);
  expect((await list())[0].earlier[0]).toMatchObject({
    publishedOn: '2026-03-02',
    checksum: '559aead08264d5795d3909718cdd05abd49572e84fe55590eef31a88a08fdffd',
  });
  expect(await add(manual('', '9', 'a.pdf'))).toMatchObject({ unchanged: 1 });
  expect(await files(NEW)).toEqual(['b.pdf > a.pdf']);
});

it('an empty audience is the customer, and a revision that a reader may not see supersedes nothing for them', async () => {
  const { add, files } = await openDocuments();
  await add(manual('', 'A', 'a.pdf'), manual('', 'B', 'b.pdf', ','), manual('', 'C', 'c.pdf', 'Staff,'));
  expect([await files(NEW), await files(NEW, 'customer'), await files(NEW, 'staff')].flat()).toEqual([
    'a.pdf',
    'b.pdf > a.pdf',
    'c.pdf > b.pdf > a.pdf',
  ]);
});

it('refuses each faulty cell, and writes nothing', async () => {
  const { get, add } = await openDocuments();
  const { errors } = await add(
    manual('', 'A', 'a.pdf'),
    manual('', 'B', 'lost.pdf'),
    manual('', 'C', 'a.pdf').replace('cs200', 'CS 2000'),
    manual('100..99', 'D', 'a.pdf'),
    manual('', 'E', '../a.pdf', 'everyone,'),
  );
  expect(errors.map((error) => error.replace(/: .*/, ''))).toEqual([
    'list.csv:3, column File',
    'list.csv:4, column Model',
    'list.csv:5, column Serial numbers',
    'list.csv:6, column Audience',
    'list.csv:6, column File',
  ]);
  expect([await get('documentStore').all(), await Readable.from(get('fileStore').keys('records/')).toArray()]).toEqual([
    [],
    [],
  ]);
});

it('never overwrites a revision, nor takes an older one for the newest', async () => {
  const { add, files } = await openDocuments();
  await add(manual('', 'B', 'b.pdf'));
  expect((await add(manual(NEW.serialNumber, 'B', 'c.pdf'))).errors).toEqual([
    expect.stringContaining('never overwritten'),
  ]);
  expect((await add(manual('', 'A', 'a.pdf'))).errors).toEqual([expect.stringContaining('sorts before revision B')]);
  await add(manual('', 'A', 'a.pdf', 'public,2020-01-01'));
  expect(await files()).toEqual(['b.pdf > a.pdf']);
});

it("takes no older revision for the newest because it has the import's day", async () => {
  const { add, files, clock } = await openDocuments();
  const [older, refusal] = [manual('', 'A', 'a.pdf'), [expect.stringContaining('sorts before revision B')]];
  expect((await add(older, manual('', 'B', 'b.pdf', 'public,2025-06-02'))).errors).toContainEqual(refusal[0]);
  await add(manual('', 'B', 'b.pdf'));
  clock.advance(DAY);
  expect((await add(older, manual('', 'B', 'b.pdf'))).errors).toEqual(refusal);
  expect((await add(manual('', 'C', 'c.pdf', 'public,2026-02-20'))).errors).toEqual([
    expect.stringContaining('counts as published on 2026-03-02, and would stay the current one'),
  ]);
  expect((await add(manual('', 'B', 'b.pdf', 'public,2025-06-02'))).notices).toEqual([
    expect.stringContaining('keeps its day, 2026-03-02'),
  ]);
  expect(await files()).toEqual(['b.pdf']);
});

it.each([
  ['05/2023', '01/2024'],
  ['31.05.2023', '02.01.2024'],
  ['September 2023', 'May 2024'],
])('asks for the days of the revisions %s and %s, and goes by them', async (older, newer) => {
  const { add, files } = await openDocuments();
  const { errors } = await add(manual('', older, 'a.pdf'), manual('', newer, 'b.pdf'));
  expect(errors).toEqual(Array(2).fill(expect.stringContaining('in the column Published')));
  await add(manual('', older, 'a.pdf', 'public,2023-10-01'), manual('', newer, 'b.pdf', 'public,2024-06-01'));
  expect(await files()).toEqual(['b.pdf > a.pdf']);
});

it('without a revision, the file of the last import is the current one', async () => {
  const { add, files } = await openDocuments();
  for (const file of ['a.pdf', 'b.pdf', 'a.pdf']) await add(manual('', '', file));
  expect(await files()).toEqual(['a.pdf > b.pdf']);
});

it('names a serial number that no machine has', async () => {
  const { add } = await openDocuments();
  expect((await add(manual('100-199', 'A', 'a.pdf'))).notices).toEqual([
    expect.stringContaining('a range is written 100..199'),
  ]);
});

it('a withdrawal needs a right and a reason, is audited, and outlasts the next import', async () => {
  const { get, add, files, list } = await openDocuments();
  const rows = [manual('', 'A', 'a.pdf'), manual('', 'B', 'b.pdf')];
  await add(...rows);
  const [{ id }] = await list();
  const office = get('documentOffice');
  expect(
    [await office.withdraw(EDITOR, id, 'Wrong'), await office.withdraw(OPERATOR, id, ' ')].map(({ error }) => error),
  ).toEqual(['forbidden', 'invalid']);
  await accepted(office.withdraw(OPERATOR, id, 'Wrong torque'));
  expect((await add(...rows)).notices).toEqual([expect.stringContaining('is withdrawn')]);
  expect(await files()).toEqual(['a.pdf']);
  expect(await get('records').file(id, async () => ({ plate: NEW, audience: 'customer' }))).toMatchObject({
    error: 'withdrawn',
  });
  expect(await get('auditTrail').all()).toContainEqual(
    expect.objectContaining({ action: 'withdraw-document', detail: 'Wrong torque' }),
  );
});

it('a code outlasts its machine', async () => {
  const { get } = await openDocuments();
  await get('machineStore').change([], [NEW.code]);
  expect(await get('plates').behind(NEW.code)).toEqual({ model: 'CS 200', serialNumber: NEW.serialNumber });
});

it("lists the machines that lack instructions or a declaration in their country's language", async () => {
  const { get, add } = await openDocuments();
  await get('machineStore').change([{ ...OLD, organizationId: NORDWIRE.id }], []);
  await add(
    'CS 200,,instructions,Anleitung,de,,a.pdf,,',
    `CS 200,${NEW.serialNumber},declaration,Déclaration,fr,,b.pdf,public,`,
    'CS 200,,declaration,Vakuutus,fi,,c.pdf,staff,',
  );
  const gaps = granted(await get('documentOffice').gaps(OPERATOR));
  expect(
    gaps.map(({ machine, kinds, languages }) => `${machine.serialNumber} ${kinds.join()} ${languages.join()}`),
  ).toEqual(['1 declaration de,fr,it', '200-24-0099 instructions,declaration fi,sv']);
});

it('in the browser, a cell names an uploaded file, for a week', async () => {
  const { get, clock } = await openDocuments();
  const uploads = get('uploadedFiles');
  const upload = (actor = OPERATOR) =>
    uploads.receive(actor, { fileName: 'a.pdf', size: 1, body: Readable.from([Buffer.from('A')]) });
  expect((await upload(EDITOR)).ok).toBe(false);
  await upload();
  const find = await uploads.source();
  expect([(await find('cs200\\a.pdf')).ok, (await find('cp40/a.pdf')).error]).toEqual([
    true,
    expect.stringContaining('one name'),
  ]);
  clock.advance(8 * DAY);
  await uploads.forgetOld();
  expect(await uploads.names(OPERATOR)).toEqual([]);
});

it('a request for paper is one task, due in a month, and goes with its person', async () => {
  const { get, clock } = await openDocuments();
  clock.advance(29 * DAY);
  const form = { name: 'Ann Ott', email: 'Ann@example.org', address: 'Street 1\nChur', language: 'de' };
  const paper = get('paperRequests');
  expect((await paper.ask('a', NEW, { ...form, address: ' ' })).error).toHaveProperty('address');
  for (const sender of ['a', 'b']) await paper.ask(sender, NEW, form);
  const open = async () => granted(await paper.list(OPERATOR, false, 1)).items;
  expect(await open()).toMatchObject([{ askedOn: '2026-03-31', dueOn: '2026-04-30', serialNumber: NEW.serialNumber }]);
  await accepted(get('erasePerson')(OPERATOR, 'ann@example.org'));
  expect(await open()).toEqual([]);
});
