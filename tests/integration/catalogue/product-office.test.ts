import { afterAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import type { Actor } from '~/domain/access/actor';
import { configurationsOf } from '~/domain/catalogue/configurations';
import { facetsOf } from '~/domain/catalogue/facets';
import { EMPTY_CATALOGUE, type ItemRecord } from '~/domain/catalogue/import/records';
import type { Complaining } from '~/domain/catalogue/office/catalogue-writing';
import { asSeen } from '~/domain/catalogue/office/product-list';
import { canonicalJson } from '~/domain/shared/canonical-json';
import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { SITE_FOLDER } from '~/domain/transfer/record-ledger';
import { importProducts } from '../../support/product-import';
import { openTestInstallation } from '../../support/test-installation';

const installation = await openTestInstallation();
afterAll(() => installation.close());
const { get } = installation;
const [list, editing, specifications, categories] = [
  get('productList'),
  get('productEditing'),
  get('specificationDesk'),
  get('categoryDesk'),
];
const source = get('productSource');

const pia: Actor = { name: 'Pia', permissions: ['manage-products'] };
const max: Actor = { name: 'Max', permissions: ['manage-products'] };
const ALL = { text: '', sort: 'name', isDescending: false, page: 1 } as const;

function valueOf<Value>(outcome: Result<Value, unknown>): Value {
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.error));
  return outcome.value;
}
const opened = async (slug: string) => valueOf(await editing.open(pia, slug));
const itemOf = async (slug: string) => (await opened(slug)).item;
const found = async (query = {}) =>
  valueOf(await list.search(pia, { ...ALL, ...query })).found.items.map(({ slug }) => slug);
const listed = async (text = '') => valueOf(await list.search(pia, { ...ALL, text })).found.items.map(asSeen);
const shown = async (slug: string, language: Language = 'en') =>
  (await source.productDetail(slug, language))?.specifications.map(({ name, value }) => `${name} ${value}`);
const specification = async (label: string) =>
  valueOf(await specifications.list(pia)).find((one) => one.label === label)!;
async function edit(slug: string, change: Partial<ItemRecord>, actor = pia) {
  const base = await itemOf(slug);
  return editing.save(actor, base, { ...base, ...change });
}

beforeEach(async () => {
  await list.remove(pia, await listed());
  await get('catalogueStore').replace((await get('catalogueStore').head()).revision, EMPTY_CATALOGUE);
  await importProducts(
    installation,
    `Name,Classification,Short description,Short description (de),Related,Weight (kg),Mass (kg),Drive
     P 10,Presses > Small,Small.,Klein.,p-9,10,,Belts
     P 9,Presses,Large.,,,,90,Servo`,
  );
});

describe('the list', () => {
  it('sorts by the numbers in names, and filters by words, category and what a language lacks', async () => {
    expect(await found()).toEqual(['p-9', 'p-10']);
    expect(await found({ text: 'p10' })).toEqual(['p-10']);
    expect(await found({ category: 'product/presses' })).toEqual(['p-9', 'p-10']);
    expect(await found({ category: 'product/small' })).toEqual(['p-10']);
    expect(await found({ incompleteIn: 'de' })).toEqual(['p-9']);
  });

  it('changes many at once, or none', async () => {
    const both = ['p-9', 'p-10'];
    expect(await list.change(pia, both, { status: 'draft', removeCategory: 'product/small' })).toMatchObject({
      error: { complaints: { removeCategory: expect.any(String) } },
    });
    expect(await found({ status: 'draft' })).toEqual([]);
    await list.change(pia, both, { specification: { id: (await specification('Weight (kg)')).id, value: '7,5 kg' } });
    expect([(await shown('p-9'))?.[0], (await shown('p-10'))?.[0]]).toEqual(['Weight 7.5', 'Weight 7.5']);
  });

  it('removes a product from those that name it', async () => {
    await list.remove(pia, await listed('p9'));
    expect((await itemOf('p-10')).related).toEqual([]);
  });

  it('removes none if one has changed since', async () => {
    const seen = await listed();
    valueOf(await edit('p-10', { name: { en: 'P 10', de: 'P zehn' } }, max));
    expect(await list.remove(pia, seen)).toEqual(fail('conflict'));
    expect(await found()).toHaveLength(2);
    expect(await list.remove(pia, await listed())).toEqual(ok());
  });
});

describe('a product', () => {
  it('starts as a draft, which no visitor can reach, also after an import that prunes', async () => {
    expect(await editing.create(pia, { name: 'P 11+', slug: '', category: 'product/presses' })).toEqual(
      ok('p-11-plus'),
    );
    await edit('p-10', { related: ['p-11-plus'] });
    expect((await source.productDetail('p-10', 'en'))?.related).toEqual([]);
    await importProducts(installation, 'Slug,Name,Classification\np-11-plus,P 11+,Presses', { prune: true });
    const slug = 'p-11-plus';
    const seen = [
      await source.productDetail(slug, 'en'),
      await source.link('product', slug, 'en'),
      ...(await source.productsBySlugs([slug], 'en')),
      ...(await source.productReferences('en')),
    ];
    expect(seen).toEqual([undefined, undefined]);
  });

  it('keeps its page when discontinued, names its successor there, and leaves the lists', async () => {
    await edit('p-9', { status: 'discontinued', successor: 'p-10' });
    expect((await source.productDetail('p-9', 'en'))?.discontinued).toMatchObject({ successor: { name: 'P 10' } });
    expect(await source.classificationProducts('product', ['presses'], 'en')).toEqual([]);
  });

  it('joins the changes of two people, and asks where they changed the same', async () => {
    const base = await itemOf('p-9');
    await edit('p-9', { shortDescription: { en: 'By Max.' } }, max);
    const joined = await editing.save(pia, base, {
      ...base,
      shortDescription: { ...base.shortDescription, de: 'Von Pia.' },
    });
    expect(valueOf(joined).shortDescription).toEqual({ en: 'By Max.', de: 'Von Pia.' });
    expect(
      await editing.save(max, base, { ...base, shortDescription: { ...base.shortDescription, de: 'Von Max.' } }),
    ).toMatchObject({
      error: {
        clash: { by: 'Pia', cells: [{ column: 'Short description (de)', before: 'Von Pia.', after: 'Von Max.' }] },
      },
    });
    expect((await opened('p-9')).versions.map(({ author }) => author)).toEqual(['Pia', 'Max', undefined]);
  });

  it('is refused field by field', async () => {
    const { id } = await specification('Weight (kg)');
    const refused = await edit('p-9', {
      name: { en: ' ' },
      values: { [id]: '3 lb' },
      related: ['p-9'],
      classifications: [],
    });
    expect(Object.keys((refused as { error: Complaining }).error.complaints).toSorted()).toEqual([
      'classifications',
      'name',
      'related',
      `values.${id}`,
    ]);
    expect(await edit('p-9', { images: [{ url: 'javascript:alert(1)' }] })).toMatchObject({
      error: { complaints: { media: expect.any(String) } },
    });
  });

  it.each(['csv', 'xlsx'] as const)('exports as %s what was typed, and imports it unchanged', async (format) => {
    const { id } = await specification('Weight (kg)');
    const variants = [{ id: '*1', name: { en: ' Wide\r\n' }, imperialName: {}, values: { [id]: '1,2340 to 5' } }];
    valueOf(
      await edit('p-9', {
        variants,
        brand: '=cmd',
        longDescription: { de: 'Eins\r\n\r\n- Zwei\u200B' },
        images: [{ url: 'https://example.com/a.png' }],
      }),
    );
    await specifications.save(pia, { name: { en: 'Name', de: 'Benennung' }, unit: '', visibility: 'unfiltered' });
    await categories.save(pia, { name: { en: 'Saws > 6' }, description: {}, parent: 'product/presses', image: '' });
    const before = await get('catalogueStore').load();
    const report = await importProducts(installation, (await get('productExport').write(format)).bytes, {
      prune: true,
    });
    expect(report).toMatchObject({ errors: [], changes: [] });
    expect(await get('catalogueStore').load()).toEqual(before);
  });
});

describe('a specification', () => {
  it('has a name in each language, an order and an audience', async () => {
    const drive = await specification('Drive');
    await specifications.save(pia, { name: { en: 'Feed', de: 'Vorschub' }, unit: '', visibility: 'unfiltered' }, drive);
    expect(await specifications.save(pia, { ...drive, visibility: 'public' }, drive)).toEqual(fail('conflict'));
    await specifications.move(pia, drive.id, 0);
    expect(await shown('p-10', 'de')).toEqual(['Vorschub Belts', 'Weight 10']);
    const products = await source.productsBySlugs(['p-9', 'p-10'], 'en');
    expect(facetsOf(products.map((one) => configurationsOf(one, 'Metric')))).toEqual([]);
  });

  it('is not made public again by a site folder that is older than its hiding', async () => {
    const row = 'Row type,Name,Catalogue status\nspecification,Drive,unfiltered';
    const fromFolder = () =>
      get('productEdits').import(
        'products.csv',
        (how) => importProducts(installation, row, how),
        { dryRun: true, prune: false, force: false },
        SITE_FOLDER,
      );
    expect((await fromFolder()).errors).toEqual([]);
    const drive = await specification('Drive');
    await specifications.save(pia, { ...drive, visibility: 'internal' }, drive);
    expect((await fromFolder()).errors).toMatchObject([
      { cause: expect.stringContaining('visibility of "Drive" changed') },
    ]);
  });

  it('takes no unit that its values do not fit', async () => {
    const drive = await specification('Drive');
    expect(await specifications.save(pia, { ...drive, unit: 'mm' }, drive)).toMatchObject({
      error: { complaints: { unit: expect.any(String) } },
    });
  });

  it("does not merge where a variant's value would hide the one that it has from its product", async () => {
    await importProducts(installation, 'Slug,Variant,Name,Mass (kg)\np-10,heavy,Heavy,11');
    const [weight, mass] = [await specification('Weight (kg)'), await specification('Mass (kg)')];
    expect(await itemOf('p-10')).toMatchObject({
      values: { [weight.id]: '10' },
      variants: [{ values: { [mass.id]: '11' } }],
    });
    expect(await specifications.merge(pia, mass, weight.id)).toEqual(fail({ differing: ['P 10'] }));
  });

  it('merges into another, unless a value would be lost, and stays internal', async () => {
    const [weight, mass] = [await specification('Weight (kg)'), await specification('Mass (kg)')];
    await edit('p-10', { values: { [weight.id]: '10', [mass.id]: '11' } });
    expect(await specifications.merge(pia, mass, weight.id)).toEqual(fail({ differing: ['P 10'] }));
    await edit('p-10', { values: { [weight.id]: '10' } });
    await specifications.save(pia, { ...mass, visibility: 'internal' }, mass);
    expect(await specifications.merge(pia, mass, weight.id)).toEqual(fail('conflict'));
    await specifications.merge(pia, await specification('Mass (kg)'), weight.id);
    expect((await itemOf('p-9')).values[weight.id]).toBe('90');
    expect(await shown('p-9')).toEqual(['Drive Servo']);
  });
});

it('keeps a category from lying within itself, and from being removed while in use', async () => {
  const [presses, small] = valueOf(await categories.list(pia));
  const moved = await categories.save(
    pia,
    { name: {}, description: {}, parent: 'product/small', image: '' },
    canonicalJson(presses),
  );
  expect(moved).toMatchObject({ error: { complaints: { parent: expect.any(String) } } });
  expect(await categories.remove(pia, 'product/small', canonicalJson(small))).toEqual(fail('in-use'));
});

it('removes no category and no specification that has changed since', async () => {
  await list.remove(pia, await listed());
  const small = async () => canonicalJson(valueOf(await categories.list(pia))[1]);
  const [category, drive] = [await small(), await specification('Drive')];
  const renamed = { name: { de: 'Klein' }, description: {}, parent: 'product/presses', image: '' };
  valueOf(await categories.save(max, renamed, category));
  valueOf(await specifications.save(max, { ...drive, name: { de: 'Antrieb' } }, drive));
  expect(await categories.remove(pia, 'product/small', category)).toEqual(fail('conflict'));
  expect(await specifications.remove(pia, drive)).toEqual(fail('conflict'));
  expect(await categories.remove(pia, 'product/small', await small())).toEqual(ok());
  expect(await specifications.remove(pia, await specification('Drive'))).toEqual(ok());
});

it('is closed to staff without the area', async () => {
  const writer: Actor = { name: 'Wren', permissions: ['edit-content', 'publish'] };
  const item = await itemOf('p-9');
  const outcomes = await Promise.all([
    list.search(writer, ALL),
    list.remove(writer, [asSeen(item)]),
    editing.open(writer, 'p-9'),
    editing.save(writer, item, item),
    specifications.move(writer, 'drive', 0),
    categories.list(writer),
  ]);
  expect(outcomes).toEqual(outcomes.map(() => fail('forbidden')));
});

it('only lists the products of an overridden source', async () => {
  const other = await openTestInstallation({ overrides: { productSource: { ...source } } });
  onTestFinished(() => other.close());
  expect(valueOf(await other.get('productList').search(pia, ALL)).found.total).toBe(2);
  expect(await other.get('productList').remove(pia, await listed())).toEqual(fail('read-only'));
  expect(await other.get('importDesk').start(pia, 'products', { name: 'x', bytes: new Uint8Array(1) })).toEqual(
    fail('read-only'),
  );
});
