import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { OPERATOR } from '~/domain/access/actor';
import { fail } from '~/domain/shared/result';
import { AS_OTHER } from '~/domain/transfer/imports/map-columns';
import { dropFile } from '../../support/import-runs';
import { importProducts } from '../../support/product-import';
import { openTestInstallation } from '../../support/test-installation';

const installation = await openTestInstallation();
afterAll(() => installation.close());
const { get } = installation;
await get('siteTransfer').seed(DEMO_DIRECTORY);

const PRICE_LIST = `
  Preisliste 2027;;;;;
  Artikelnummer;Bezeichnung;Warengruppe;Gewicht (kg);EK (EUR);Lager
  ZX-1;ZX 1;Pressen;12,5;1.234,50;A
  ZX-2;ZX 2;Pressen;30;2.400,00;B`;

const drop = (kind: string, content: string | Uint8Array) => dropFile(installation, kind, content);
const catalogue = async () => ({ ...(await get('catalogueStore').load()), revision: 0 });
const shown = async (slug: string) =>
  (await get('productSource').productDetail(slug, 'en'))?.specifications.map(({ name, value }) => `${name} ${value}`);
const demo = await catalogue();

beforeEach(async () => {
  await get('catalogueStore').replace((await get('catalogueStore').head()).revision, demo);
});

describe('an import of products', () => {
  it('proposes a mapping, and remembers the one that was confirmed', async () => {
    const list = PRICE_LIST.replace('Lager', 'Regal');
    const first = await drop('products', list);
    expect((await first.run()).choices.columns).toEqual({
      Artikelnummer: 'Slug',
      Bezeichnung: 'Name',
      Warengruppe: 'Classification',
      'Gewicht (kg)': AS_OTHER,
      'EK (EUR)': AS_OTHER,
      Regal: AS_OTHER,
    });
    await first.preview({ Regal: '' });
    expect(await first.lines('leftOut')).toMatchObject([{ column: 'Regal', row: 2 }]);
    expect(await (await drop('products', list)).run()).toMatchObject({
      isRemembered: true,
      choices: { columns: { Regal: '' } },
    });
  });

  it('stores nothing before it is applied, and shows visitors only what was made public', async () => {
    const dropped = await drop('products', PRICE_LIST);
    expect((await dropped.preview()).newSpecifications).toEqual(['Gewicht (kg)', 'EK (EUR)', 'Lager']);
    expect(await catalogue()).toEqual(demo);
    expect(await dropped.apply(['Gewicht (kg)'])).toMatchObject({ state: 'applied' });
    expect(await shown('zx-1')).toEqual(['Gewicht 12.5']);
  });

  it.each([false, true])('keeps a specification internal through a command, pruning: %s', async (prune) => {
    const dropped = await drop('products', PRICE_LIST);
    await dropped.preview().then(() => dropped.apply());
    await importProducts(installation, 'Name,Classification,EK (EUR)\nZX 1,Pressen,99', { prune });
    expect(await shown('zx-1')).toEqual([]);
  });

  it('shows each changed cell before and after', async () => {
    await (await drop('products', PRICE_LIST)).importAll();
    const dropped = await drop('products', PRICE_LIST.replace('12,5', '14'));
    expect((await dropped.preview()).counts).toMatchObject({ added: 0, changed: 1 });
    expect(await dropped.lines('changed')).toEqual([
      { text: 'ZX 1', cells: [{ column: 'Gewicht (kg)', before: '12.5', after: '14' }] },
    ]);
  });

  it('refuses a cell under its own heading, and can go on without its row', async () => {
    const dropped = await drop('products', PRICE_LIST.replace(';30;', ';schwer;'));
    await dropped.preview();
    expect(await dropped.lines('refused')).toMatchObject([{ row: 4, column: 'Gewicht (kg)' }]);
    await expect(dropped.apply()).rejects.toThrow('invalid');
    await dropped.act({ intent: 'skipRefused' });
    await dropped.apply();
    expect([await shown('zx-1'), await shown('zx-2')]).toEqual([[], undefined]);
  });

  it('makes variants of the rows that name a parent, and text of HTML', async () => {
    const rows =
      'SKU,Parent SKU,Name,Category,Body,Mass (kg)\nP1,,Press,Pressen,<p>Strong &amp; small</p>,\nP1-A,P1,Small,,,4\nP1-B,P1,Large,,,9';
    await (await drop('products', rows)).importAll();
    const item = (await catalogue()).items.find(({ slug }) => slug === 'p1');
    expect(item).toMatchObject({
      longDescription: { en: 'Strong & small' },
      variants: [{ name: { en: 'Small' } }, { name: { en: 'Large' } }],
    });
  });

  it('does not apply a preview that has gone stale', async () => {
    const dropped = await drop('products', 'Slug,Weight (kg)\ncs-200,77');
    await dropped.preview();
    await importProducts(installation, 'Slug,Weight (kg)\ncs-200,55');
    expect(await dropped.apply()).toMatchObject({ state: 'preview', setback: 'stale' });
    expect(await shown('cs-200')).toContain('Weight 55');
    expect(await dropped.lines('changed')).toMatchObject([{ cells: [{ before: '55', after: '77' }] }]);
  });

  it('is undone whole', async () => {
    const dropped = await drop('products', `${PRICE_LIST}\ncs-200;Renamed;Pressen;1;1;C`);
    await dropped.importAll();
    expect(await dropped.undo()).toMatchObject({ state: 'undone', counts: { edited: 0 } });
    expect(await catalogue()).toEqual(demo);
  });

  it('names what was edited since, and keeps it with its category and specifications', async () => {
    const dropped = await drop('products', PRICE_LIST);
    await dropped.importAll();
    await importProducts(installation, 'Slug,Gewicht (kg),Related\nzx-1,13,zx-2');
    await dropped.undo();
    expect(await dropped.lines('edited')).toEqual([{ text: 'ZX 1' }]);
    expect([(await shown('zx-1'))?.[0], await shown('zx-2')]).toEqual(['Gewicht 13', undefined]);
    const { items, classifications } = await catalogue();
    expect(items.at(-1)).toMatchObject({ related: [], classifications: [classifications.at(-1)?.slug] });
  });

  it('discards no edit that the person was not told of', async () => {
    const dropped = await drop('products', PRICE_LIST);
    await dropped.importAll();
    await dropped.act({ intent: 'reviewUndo' });
    await importProducts(installation, 'Slug,Gewicht (kg)\nzx-1,13');
    expect(await dropped.act({ intent: 'undo', discardsEdits: true })).toMatchObject({
      state: 'undoReview',
      setback: 'stale',
    });
    await dropped.act({ intent: 'undo', discardsEdits: true });
    expect(await catalogue()).toEqual(demo);
  });

  it('reads the chosen sheet of a workbook', async () => {
    const bytes = await get('spreadsheets').write('xlsx', [
      { name: 'Cover', rows: [['Prices 2027']] },
      {
        name: 'Old',
        rows: [
          ['Name', 'Category'],
          ['Old 1', 'Pressen'],
        ],
      },
      {
        name: 'New',
        rows: [
          ['Name', 'Category'],
          ['New 1', 'Pressen'],
        ],
      },
    ]);
    const dropped = await drop('products', bytes);
    await dropped.act({ intent: 'sheet', sheet: 'New' });
    await dropped.importAll();
    expect([await shown('old-1'), await shown('new-1')]).toEqual([undefined, []]);
  });
});

describe('an import of machines', () => {
  const MACHINES = 'S/N;Typ;Kunde;Inbetriebnahme\n=007;CS 200;Neukunde AG;01/02/2024';

  it('names a new customer, and takes it away again with the undo', async () => {
    const dropped = await drop('machines', MACHINES);
    await dropped.preview({}, { dateOrder: 'month-first' });
    expect((await dropped.lines('added')).map(({ text }) => text)).toEqual(['Customer Neukunde AG', 'CS 200 =007']);
    await dropped.apply();
    expect(await get('machineStore').all()).toContainEqual(
      expect.objectContaining({ serialNumber: '=007', installedOn: '2024-01-02' }),
    );
    await dropped.undo();
    expect(await get('directory').organizations.byName('Neukunde AG')).toBeUndefined();
    expect((await get('machineStore').all()).map(({ serialNumber }) => serialNumber)).not.toContain('=007');
  });
});

it('imports redirects, and undoes them', async () => {
  const before = await get('redirectStore').all();
  const dropped = await drop('redirects', 'From,To\n/old.html,product:cs-200');
  await dropped.importAll();
  expect(await get('redirectStore').all()).toHaveLength(before.length + 1);
  await dropped.undo();
  expect(await get('redirectStore').all()).toEqual(before);
});

describe.each(['csv', 'xlsx'] as const)('an export as %s', (format) => {
  it.each(['products', 'machines', 'redirects'])('of %s imports again unchanged', async (kind) => {
    await importProducts(
      installation,
      `Row type,Name,Classification,Catalogue status,Successor slug,Cost (EUR)
       product,=1+1,Pressen,draft,,5
       product,Old press,Pressen,discontinued,cs-200,
       specification,Cost (EUR),,internal,,
       specification,Unused (mm),,public,,`,
    );
    const exported = await get('importDesk').export(OPERATOR, kind, format);
    const { counts } = await (await drop(kind, exported.ok ? exported.value : '')).preview();
    expect(counts).toMatchObject({ refused: 0, added: 0, changed: 0, removed: 0 });
    expect(counts.unchanged).toBeGreaterThan(0);
  });
});

it('keeps each table to those who may change it', async () => {
  const sales = { name: 'Sam', permissions: ['manage-machines'] } as const;
  const run = await (await drop('products', PRICE_LIST)).run();
  const desk = get('importDesk');
  expect(await desk.open(sales, run.id, null, 1)).toEqual(fail('notFound'));
  expect(await desk.act(sales, run, { intent: 'discard' })).toEqual(fail('forbidden'));
  expect(await desk.export(sales, 'products', 'csv')).toEqual(fail('forbidden'));
  expect((await desk.list(sales, 1)).items.map(({ kind }) => kind)).not.toContain('products');
});

it('says why a file cannot be read', async () => {
  expect(await (await drop('products', '%PDF-1.7')).run()).toMatchObject({
    state: 'unread',
    problem: expect.stringContaining('PDF'),
  });
});
