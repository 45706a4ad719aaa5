import { beforeEach, expect, it } from 'vitest';
import { spreadsheets } from '~/adapters/spreadsheets/spreadsheets';
import { randomIds } from '~/adapters/system/random-ids';
import type { OrganizationStore } from '~/domain/directory/directory-port';
import { createMachineTransfer } from '~/domain/machines/machine-transfer';
import { ok } from '~/domain/shared/result';
import { describeProblem } from '~/domain/transfer/import-report';
import { organization } from '../../support/directory-fixtures';
import { recordingWrite } from '../../support/fakes';
import { machineImports } from '../../support/machine-import';
import { ALPENKABEL, NORDWIRE } from '../../support/portal-fixtures';
import { memoryMachineStore } from './memory-machine-store';

const known = [ALPENKABEL, NORDWIRE].map(({ id, name }) => organization(id, { name }));
const organizations: OrganizationStore = {
  byIds: async (ids) => known.filter(({ id }) => ids.includes(id)),
  byName: async (wanted) => known.find(({ name }) => name === wanted),
  within: async () => known.map((one) => ({ ...one, memberCount: 0 })),
  async save(added) {
    known.push(added);
    return ok();
  },
};
const store = memoryMachineStore();
const transfer = createMachineTransfer({
  spreadsheets,
  machineStore: store,
  directory: { organizations },
  write: recordingWrite().write,
  ids: randomIds,
});

const { empty, importRows } = machineImports(transfer, store);
beforeEach(empty);
const stored = async () => Object.fromEntries((await store.all()).map((one) => [one.serialNumber, one]));

const HEADER = 'Serial number,Model,Organization';

it('takes 00123 and 123 as two machines, spelled as given', async () => {
  const rows = [
    'Installed base',
    'S/N;Typ;Kunde;Inbetriebnahme',
    '00123;CS 200; alpenkabel ag ;25.12.2024',
    ';;;',
    '123;CS 200;Nordwire Oy;',
  ];
  expect(await importRows(rows)).toMatchObject({ created: 2, errors: [] });
  expect(await stored()).toMatchObject({
    '00123': { organizationId: ALPENKABEL.id, installedOn: '2024-12-25' },
    '123': { organizationId: NORDWIRE.id },
  });
});

it('keeps the code, and the values that a file has no column for', async () => {
  await importRows([`${HEADER},Location`, '1,CS 200,Alpenkabel AG,Chur']);
  const { 1: before } = await stored();
  expect(await importRows([`${HEADER},Code`, '1,CS 400,Alpenkabel AG,some-other-code-0'])).toMatchObject({
    updated: 1,
  });
  expect(await store.all()).toEqual([{ ...before, model: 'CS 400' }]);
});

it("a new owner gets the code, but not the former's name and location", async () => {
  await importRows([`${HEADER},Location,Name,Software`, '1,CS 200,Alpenkabel AG,Chur,Secret line,4']);
  const { 1: before } = await stored();
  await importRows([HEADER, '1,CS 200,Nordwire Oy']);
  expect(await store.all()).toMatchObject([{ ...before, organizationId: NORDWIRE.id, name: '', location: '' }]);
});

it("a file that still has the former owner's words gives them to nobody else, however often it comes", async () => {
  const importing = (row: string) => importRows([`${HEADER},Location,Name`, `1,CS 200,${row}`]);
  await importing('Alpenkabel AG,Chur,Secret line');
  for (const updated of [1, 0]) {
    const report = await importing('Nordwire Oy,Chur,Secret line');
    expect([report.updated, report.notices?.map(({ line }) => line)]).toEqual([updated, [2, 2]]);
    expect(await store.all()).toMatchObject([{ name: '', location: '' }]);
  }
  await importing('Nordwire Oy,Oulu,Secret line');
  expect(await store.all()).toMatchObject([{ name: '', location: 'Oulu' }]);
  await importing('Alpenkabel AG,Chur,Secret line');
  expect(await store.all()).toMatchObject([{ name: 'Secret line', location: 'Chur' }]);
});

it.each([
  ['1,CS 400,Alpenkabel AG,', 'column Serial number: "1" is also in row 2'],
  ['2,,Alpenkabel AG,', 'column Model: the cell is empty'],
  ['2,CS 200,Alpenkable AG,', 'column Organization: no organization is called "Alpenkable AG"'],
  ['1.23457E+15,CS 200,Alpenkabel AG,', 'column Serial number: "1.23457E+15" has lost digits'],
  ['2,CS 200,Alpenkabel AG,01/02/2024', 'column Installed: "01/02/2024" can be read two ways'],
])('imports nothing beside the row %s', async (row, complaint) => {
  const { errors } = await importRows([`${HEADER},Installed`, '1,CS 200,Alpenkabel AG,', row]);
  expect(errors.map(describeProblem)).toEqual([expect.stringContaining(`machines.csv:3, ${complaint}`)]);
  expect(await store.all()).toEqual([]);
});

it('adds organizations when asked to, and nothing in a dry run', async () => {
  const rows = [HEADER, '1,CS 200,Kabelwerk', '2,CS 200,KABELWERK'];
  expect(await importRows(rows, { createOrganizations: true, dryRun: true })).toMatchObject({ created: 2 });
  expect([await store.all(), await organizations.byName('Kabelwerk')]).toEqual([[], undefined]);
  await importRows(rows, { createOrganizations: true });
  const { id } = (await organizations.byName('Kabelwerk'))!;
  expect((await store.all()).map(({ organizationId }) => organizationId)).toEqual([id, id]);
});

it('does not prune by a file without rows', async () => {
  await importRows([HEADER, '1,CS 200,Nordwire Oy']);
  expect((await importRows([HEADER], { prune: true })).errors).toMatchObject([
    { cause: expect.stringContaining('would remove every machine') },
  ]);
  expect(Object.keys(await stored())).toEqual(['1']);
});

it('names the columns that it leaves out', async () => {
  const report = await importRows([`${HEADER},Locaton,Maschinenname`, '1,CS 200,Nordwire Oy,Hall 2,Cutter']);
  expect(report).toMatchObject({ created: 1, notices: [{ column: 'Locaton' }] });
});

it.each([
  ['Serial number', '2,02403E+16', 'lost digits'],
  ['Software version', '03. Okt', 'is the date'],
])('refuses the %s %s, which a spreadsheet has spoilt', async (column, value, cause) => {
  const cells = { 'Serial number': '1', Model: 'CS 200', Organization: 'Nordwire Oy', [column]: `"${value}"` };
  expect((await importRows([Object.keys(cells).join(), Object.values(cells).join()])).errors).toMatchObject([
    { column, cause: expect.stringContaining(cause) },
  ]);
});
