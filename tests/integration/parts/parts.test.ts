import sharp from 'sharp';
import { expect, it } from 'vitest';
import { OPERATOR } from '~/domain/access/actor';
import { isFoundBy } from '~/domain/parts/fitting-parts';
import { versionOfAssembly } from '~/domain/parts/parts-office';
import { NORDWIRE } from '../../support/portal-fixtures';
import { accepted, petra } from '../desk/open-desk';
import { ENGLISH, NEW, OLD, openRecords, owner } from '../documents/open-records';

const HEADER =
  'Model,Serial numbers,Assembly,Drawing,Position,Article number,Name,name_de,Quantity,Wear part,Replaced by';
const DRAWING =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text x="9" y="30">1</text><text x="9" y="60">2</text></svg>';
const ROWS = [
  'CS 200,,Head,head.svg,1,A-1,Blade,Messer,2,x,A-2',
  'CS 200,,Head,,1,A-2,Coated blade,,2,x,',
  'CS 200,200-24-0100..,Head,,02,B-1,Sensor,,,,',
];

async function openParts() {
  const opened = await openRecords();
  const add = (rows: string[], files = {}) => opened.bring('partsTransfer', [HEADER, ...rows], files);
  await add(ROWS, { 'head.svg': DRAWING });
  const head = async (machine = NEW) => (await opened.get('spareParts').of(machine, ENGLISH))[0];
  const ask = (lines: object[], machine = NEW, user = owner) =>
    opened.get('spareParts').ask(user, machine.code, { key: 'k', lines: JSON.stringify(lines) }, ENGLISH);
  return { ...opened, add, head, ask };
}

it("a machine has only its own parts and marks, under today's numbers", async () => {
  const { head } = await openParts();
  const [fitting, sister] = [await head(), await head(OLD)];
  expect(fitting.parts).toMatchObject([
    { articleNumber: 'A-2', name: 'Coated blade', formerNumbers: ['A-1'] },
    { articleNumber: 'B-1' },
  ]);
  expect([fitting, sister].map(({ parts, drawing }) => [parts.length, drawing!.marks.length])).toEqual([
    [2, 2],
    [1, 1],
  ]);
  expect(['a1', 'blade coat', 'B-1'].map((text) => isFoundBy(text, fitting.parts[0]))).toEqual([true, true, false]);
});

it('refuses the numbers that a spreadsheet program has spoilt', async () => {
  const { add } = await openParts();
  const { errors } = await add(['CS 200,12-Mar,Head,,01. Feb,4.01235E+12,Blade,,,,"4,01236E+12"']);
  expect(errors.map((error) => /column (.*?): .*(date|lost digits)/.exec(error)?.slice(1).join(': '))).toEqual([
    'Serial numbers: date',
    'Position: date',
    'Article number: lost digits',
    'Replaced by: lost digits',
  ]);
});

it('takes a language in full-width brackets', async () => {
  const { get, bring } = await openRecords();
  await bring('partsTransfer', ['Model,Assembly,Article number,Name,Name（ja）', 'CS 200,Head,A-1,Blade,刃']);
  const [{ parts }] = await get('spareParts').of(NEW, { ...ENGLISH, language: 'ja' });
  expect(parts[0].name).toBe('刃');
});

it('a basket reaches the desk once, with the machine and the parts', async () => {
  const { get, ask } = await openParts();
  const lines = [{ articleNumber: 'a-1', quantity: 4 }];
  const [ticket, repeat] = [await accepted(ask(lines)), await accepted(ask(lines))];
  expect(ticket).toMatchObject({
    id: repeat.id,
    type: 'spareParts',
    machine: { code: NEW.code },
    description: { text: '4 × A-2 · Coated blade' },
  });
  expect(await get('spareParts').requests(NEW)).toMatchObject([{ lines: [{ articleNumber: 'A-2', quantity: 4 }] }]);
  expect(await get('spareParts').requests({ ...NEW, organizationId: NORDWIRE.id })).toEqual([]);
});

it('a basket that cannot be stored leaves no ticket', async () => {
  const { get, ask } = await openParts();
  await get('database').query().schema.dropTable('parts_requests').execute();
  await expect(ask([{ articleNumber: 'A-2', quantity: 1 }])).rejects.toThrow('parts_requests');
  expect((await get('ticketQueries').list(owner, { status: 'all' })).tickets.total).toBe(0);
});

it("refuses a sister's part, half a piece and another's machine", async () => {
  const { ask } = await openParts();
  const sensor = { articleNumber: 'B-1', quantity: 1 };
  const refusals = [
    await ask([sensor], OLD),
    await ask([{ ...sensor, quantity: 0.5 }]),
    await ask([sensor], NEW, petra),
  ];
  expect(refusals.map(({ error }) => error.errors?.lines ?? error.kind)).toEqual([
    'parts.errors.unfit',
    'parts.errors.quantities',
    'notFound',
  ]);
});

it.each([
  ['CS 200,,Feed,,1,A-2,Blade,,1,,A-1', 'go round in a circle'],
  ['CS 200,,Feed,,1,A-1,Blade,,1,,A-3', 'replaces this part by A-2'],
  ['CS 200,,Feed,a.pdf,1,C-1,Belt,,1,,', 'is no drawing'],
  ['CS 200,,Feed,,1,C-1,Belt,,1,maybe,', 'neither yes nor no'],
  ['CS 200,,Feed,,1,C-1,,,1,,', 'needs a value'],
])('refuses the row %s: %s', async (row, cause) => {
  const { add } = await openParts();
  expect((await add([row])).errors).toEqual([expect.stringContaining(cause)]);
});

it("a picture's marks are placed by hand, and stay through the next import", async () => {
  const { get, add, head } = await openParts();
  const picture = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  const rows = ['CS 200,,Head,head.png,1,A-2,Coated blade,,2,x,'];
  expect((await add(rows, { 'head.png': picture })).notices).toEqual([
    expect.stringContaining('loses the parts that the file lacks: A-1, B-1'),
    expect.stringContaining('not marked in the drawing'),
  ]);
  const { id, drawing } = await head();
  await accepted(
    get('partsOffice').mark(OPERATOR, id, { checksum: drawing!.file.checksum, position: '1', x: '12.345', y: '50' }),
  );
  expect(await add(rows)).toMatchObject({ unchanged: 1, notices: [] });
  expect((await head()).drawing).toMatchObject({ width: 40, marks: [{ position: '1', x: 12.35, y: 50 }] });
});

it('does not remove an assembly that was marked since', async () => {
  const office = (await openParts()).get('partsOffice');
  const [seen] = await accepted(office.all(OPERATOR));
  await accepted(office.mark(OPERATOR, seen.id, { checksum: seen.drawing!.file.checksum, position: '1', x: 1, y: 1 }));
  expect((await office.remove(OPERATOR, seen.id, versionOfAssembly(seen))).error).toBe('conflict');
  const [fresh] = await accepted(office.all(OPERATOR));
  await accepted(office.remove(OPERATOR, fresh.id, versionOfAssembly(fresh)));
  expect(await accepted(office.all(OPERATOR))).toEqual([]);
});

it('keeps each of several marks that are set at the same moment', async () => {
  const office = (await openParts()).get('partsOffice');
  const [{ id, drawing }] = await accepted(office.all(OPERATOR));
  const form = { checksum: drawing!.file.checksum, position: '1', y: 1 };
  await Promise.all([1, 2, 3, 4].map((x) => accepted(office.mark(OPERATOR, id, { ...form, x }))));
  expect((await accepted(office.byId(OPERATOR, id))).drawing!.marks).toHaveLength(drawing!.marks.length + 4);
});
