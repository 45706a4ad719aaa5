import { assert, describe, expect, it } from 'vitest';
import { parseMapping, writeMapping } from '~/adapters/site-folder/mapping-files';
import { plainTextOf } from '~/adapters/text/plain-text-of-html';
import { knownMappings } from '~/composition/shipped/known-mappings';
import { EDITOR, granted, OPERATOR } from '~/domain/access/actor';
import { describeProblem } from '~/domain/transfer/import-report';
import { createImporter } from './importer';

// Invented products, under the headings that each system documents.
const SHOPIFY = `Handle,Title,Body (HTML),Vendor,Product Category,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Price,Image Src,Status,Drive (product.metafields.custom.drive)
press,Press,<p>Strong &amp; quiet.</p><ul><li>CE</li></ul>,Works,Machinery,Presses,true,Force (kN),20,P20,45500.0,900.00,https://cdn.test/a.jpg,active,Belts
press,,,,,,,,40,P40,61000.0,990.00,https://cdn.test/b.jpg,,
press,,,,,,,,,,,,https://cdn.test/c.jpg,,
blade,Blade,,Works,,,TRUE,Title,Default Title,B1,0.0,9.00,,active,
next,Next,,Works,,Presses,false,Force (kN),20,N20,0,1.00,,draft,
next,,,,,,,,40,N40,0,1.00,,,`;

const NEWER_SHOPIFY = SHOPIFY.replace(
  /^.*Status/,
  'URL handle,Title,Description,Vendor,Product category,Type,Published on online store,Option1 name,Option1 value,SKU,Weight value (grams),Price,Product image URL,Status',
);

const WOOCOMMERCE = String.raw`ID,Type,SKU,Name,Published,Visibility in catalog,Description,Weight (kg),Regular price,Categories,Images,Parent,Upsells,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 2 name,Attribute 2 value(s),Attribute 2 visible
12,variation,P20,Press - 20,1,visible,,45.5,900,,,id:11,,Force (kN),20,,,,
11,variable,,Press 100+,1,visible,One.\n\nTwo.,,,"Presses, Presses > Spares","https://cdn.test/a.jpg, https://cdn.test/b.jpg",,"B1, N1",Force (kN),"20, 40",1,Margin,high,0
13,variation,,Press - 40,1,visible,,61,990,,,id:11,,Force (kN),40,,,,
14,simple,B1,Blade,1,visible,,,9,Cut &amp; strip > Spares,,,,Steel,"hard\, ground",1,,,
15,simple,N1,Next,-1,visible,,,1,Presses,,,,,,,,,`;

const AKENEO = `sku;categories;enabled;family;parent;description-de_DE-print;description-de_DE-ecommerce;name-de_DE;name-en_US;variation_name-en_US;price-EUR;supplier;max_weight;max_weight-unit;X_SELL-products
p20;crimp_presses;1;presses;press;Druck;<p>Stark</p>;Presse;Press;Light;900.00;acme;45.5000;KILOGRAM;b1
p30;crimp_presses;0;presses;press;;;Presse;Press;Old;900.00;acme;50.0000;KILOGRAM;
p40;crimp_presses;1;presses;press;;;Presse;Press;;990.00;acme;61.0000;KILOGRAM;
b1;;1;spares;;;;Messer;Blade;;9.00;acme;20.0000;GRAM;p40`;

const fileOf = (text: string) => ({ name: 'export.csv', bytes: Buffer.from(text) });
const propose = (text: string) =>
  granted(createImporter().productImport.propose(OPERATOR, fileOf(text), knownMappings()));

async function imported(text: string, mapping = propose(text)!.mapping) {
  const importer = createImporter();
  const report = await importer.run(text, { mapping });
  const variantsOf = (slug: string) =>
    importer.item(slug).variants.map(({ id, name, values }) => [id, name.en, ...Object.values(values)].join());
  const [errors, notices] = [report.errors, report.notices ?? []].map((all) => all.map(describeProblem).join('\n'));
  return { ...importer, variantsOf, errors, notices, slugs: importer.items().map(({ slug }) => slug) };
}

it.each([
  ['shopify', SHOPIFY],
  ['shopify', NEWER_SHOPIFY],
  ['woocommerce', WOOCOMMERCE],
  ['akeneo', AKENEO],
])('an export of %s is recognised, imports, and changes nothing the second time', async (name, text) => {
  const { known, mapping } = propose(text)!;
  const { errors, run } = await imported(text);
  expect([known, errors]).toEqual([name, '']);
  expect(await run(text, { mapping })).toMatchObject({ created: 0, updated: 0, errors: [] });
});

it.each([SHOPIFY, NEWER_SHOPIFY, SHOPIFY.replace(' (HTML)', '\u00A0（HTML）')])(
  "Shopify's rows become products with variants, without drafts and prices",
  async (text) => {
    const { slugs, item, variantsOf, specificationsOf, notices } = await imported(text);
    expect(slugs).toEqual(['press', 'blade']);
    expect(item('press')).toMatchObject({
      longDescription: { en: 'Strong & quiet.\n\n- CE' },
      classifications: ['presses'],
    });
    expect(item('press').images).toHaveLength(3);
    expect([variantsOf('press'), variantsOf('blade')]).toEqual([['20,20,20,45.5', '40,40,40,61'], []]);
    expect([specificationsOf('press'), specificationsOf('blade')]).toEqual([[{ name: 'Drive', value: 'Belts' }], []]);
    expect(notices).toMatch(/left out because of .*: 6–7/);
    expect(notices).toContain('becomes "Other"');
  },
);

it("WooCommerce's variations find their parent, and hidden attributes stay hidden", async () => {
  const { slugs, item, variantsOf, specificationsOf, notices } = await imported(WOOCOMMERCE);
  expect(slugs).toEqual(['press-100-plus', 'blade']);
  expect(item('press-100-plus')).toMatchObject({
    longDescription: { en: 'One.\n\nTwo.' },
    classifications: ['presses', 'spares-presses'],
    related: ['blade'],
    values: {},
  });
  expect(variantsOf('press-100-plus')).toEqual(['p20,20,20,45.5', '13,40,40,61']);
  expect([specificationsOf('press-100-plus'), specificationsOf('blade')]).toEqual([
    [],
    [{ name: 'Steel', value: 'hard, ground' }],
  ]);
  expect(item('blade').classifications).toEqual(['spares-cut-strip']);
  expect(notices).toContain('"N1" is not among the imported products');
});

it("Akeneo's locales become languages, and only its measurements show", async () => {
  const { item, variantsOf, specificationsOf, notices } = await imported(AKENEO);
  expect(item('press')).toMatchObject({
    name: { de: 'Presse', en: 'Press' },
    longDescription: { de: 'Stark' },
    related: ['b1'],
  });
  expect(variantsOf('press')).toEqual(['p20,Light,45.5', 'p40,p40,61']);
  expect(item('b1')).toMatchObject({ classifications: ['spares'], related: ['press'] });
  expect(specificationsOf('b1')).toEqual([{ name: 'Max weight', value: '20' }]);
  expect(notices).toContain('left out: supplier');
});

describe('a problem', () => {
  const woocommerce = knownMappings().get('woocommerce');

  it.each([
    [WOOCOMMERCE.replace(',61,', ',heavy,'), 'products:4, column Weight (kg): "heavy" is not a number'],
    [WOOCOMMERCE.replace('\n11,', '\n10,'), 'products:2, column Parent: no row of the file is "id:11"'],
    ['Artikel;Gruppe\nPresse;Pressen', 'no header row was found'],
  ])('is named where the file has it: %#', async (text, problem) => {
    const { errors, slugs } = await imported(text, woocommerce);
    expect([errors, slugs]).toEqual([expect.stringContaining(problem), []]);
  });

  it.each([
    ['columns:\n  Name: Title\n  Images: { form: Pictures }', 'm.yaml:3: Images: unknown key "form"'],
    ["columns:\n  'Name ({language})': Title", 'm.yaml:2: Name ({language}): each source needs {language} too'],
  ])('in a mapping has its line: %#', (text, problem) => {
    const mapping = parseMapping('m.yaml', text);
    assert(!mapping.ok);
    expect(mapping.error.map(describeProblem)).toContain(problem);
  });
});

describe('a proposal', () => {
  const OWN = `Listino 2026
Codice;Nome;Nome_PL;Categoria;Descrizione;Peso (kg);Prezzo (EUR);Fornitore
P-20;Pressa;Prasa;Presse;<p>Forte</p>;45,5;900;Acme`;

  it('imports as it is printed, and publishes only what has a unit', async () => {
    const mapping = parseMapping('m.yaml', writeMapping(propose(OWN)!.mapping));
    assert(mapping.ok);
    const { item, specificationsOf } = await imported(OWN, mapping.value);
    expect(item('p-20')).toMatchObject({ name: { en: 'Pressa', pl: 'Prasa' }, longDescription: { en: 'Forte' } });
    expect(specificationsOf('p-20')).toEqual([{ name: 'Peso', value: '45.5' }]);
  });

  it('is made for no file of the template, and for nobody who may not import', () => {
    expect([propose('Name,Classification,Type\nA,B,C'), propose('Slug,Weight (kg)\na,1')]).toEqual([
      undefined,
      undefined,
    ]);
    expect(createImporter().productImport.propose(EDITOR, fileOf(OWN), new Map())).toEqual({
      ok: false,
      error: 'forbidden',
    });
  });
});

it.each([
  ['<table><tr><th>Force</th><td>20</td><td>40</td></tr><tr><td>Stroke</td></tr></table>', 'Force · 20 · 40\nStroke'],
  ['6 mm<sup>2</sup>, <6 kg<script>alert(1)</script><style>p {}</style>', '6 mm², <6 kg'],
  ['<h2>Use</h2><p>See <a href="https://a.test">this</a>.<img src="a.jpg"></p>', 'Use\n\nSee this.'],
])('the markup %j reads as %j', (html, text) => {
  expect(plainTextOf(html)).toBe(text);
});
