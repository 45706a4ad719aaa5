import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { Installation } from '~/composition/installation';
import { configurationsOf } from '~/domain/catalogue/configurations';
import { importProducts } from '../../support/product-import';
import { openTestInstallation } from '../../support/test-installation';

const SIMPLE = `
  Name;Classification;Cross-section (mm²);Weight (kg);Article;Notes
  CS 1;Machines > Cut & strip;0,35 - 6;12;00123;call Anna
  CS 2;Machines > Cut & strip;1-16;20;123;`;

let installation: Installation;
let events: number;

beforeEach(async () => {
  installation = await openTestInstallation();
  events = 0;
  installation.get('contentEvents').subscribe(() => events++);
});
afterEach(() => installation.close());

const run = (content: string | Uint8Array, options?: Parameters<typeof importProducts>[2]) =>
  importProducts(installation, content, options);
const detail = (slug: string) => installation.get('productSource').productDetail(slug, 'en');
const slugs = async () => (await installation.get('productSource').productReferences('en')).map(({ slug }) => slug);
const valuesOf = async (slug: string) =>
  (await detail(slug))?.specifications.map(({ name, value }) => `${name}: ${value}`);

describe('importing products', () => {
  it('needs only a row per product and a column per specification', async () => {
    expect(await run(SIMPLE)).toMatchObject({ created: 4, updated: 0, unchanged: 0, errors: [] });
    expect(await valuesOf('cs-1')).toEqual(['Cross-section: 0.35–6', 'Weight: 12', 'Article: 00123']);
    expect(await installation.get('productSource').classifications('product', 'en')).toMatchObject([
      { slug: 'machines' },
      { slug: 'cut-strip', name: 'Cut & strip', parentSlug: 'machines' },
    ]);
  });

  it('asks for a name where the header has neither that nor a slug', async () => {
    const { errors } = await run('Classification,Short description\nCutting,Fast');
    expect(errors).toMatchObject([{ column: 'Name', cause: 'the header lacks this column' }]);
  });

  it('raises one event, and none when nothing changes, whatever the case of the header', async () => {
    await run(SIMPLE);
    expect(await run(SIMPLE.replace(/Name.*/, (header) => header.toUpperCase()))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
    });
    expect(events).toBe(1);
  });

  it('merges variants by their id', async () => {
    await run(SIMPLE);
    await run('Slug,Variant,Name,Weight (kg)\ncs-1,s,Small,10\ncs-1,l,Large,14');
    await run('Slug,Variant,Weight (kg)\ncs-1,l,15');
    expect((await detail('cs-1'))?.variants).toMatchObject([
      { id: 's', specifications: [{ value: '10' }] },
      { id: 'l', nameMetric: 'Large', specifications: [{ value: '15' }] },
    ]);
  });

  it('takes the order from a file that lists everything', async () => {
    await run(SIMPLE);
    await run('Slug\ncs-2\ncs-1');
    expect(await slugs()).toEqual(['cs-2', 'cs-1']);
  });

  it('loses nothing when two run at once', async () => {
    await Promise.all(['A', 'B', 'C'].map((name) => run(`Name,Classification\n${name},Presses`)));
    expect((await slugs()).toSorted()).toEqual(['a', 'b', 'c']);
  });
});

it('two different names are two specifications, each with a filter of its own', async () => {
  const file =
    'Name,Classification,Speed < 6,Speed ≥ 6,Limit (mΩ),Limit (MΩ),Feed (m/s),Feed (ms)\nP,Presses,1,2,3,4,5,6';
  await run(file);
  const [{ specifications }] = configurationsOf((await detail('p'))!, 'Metric');
  expect(specifications.map(({ value }) => value).join()).toBe('1,2,3,4,5,6');
  expect(await run(file, { publish: [] })).toMatchObject({ updated: 0, errors: [] });
});

it('D and d are two specifications', async () => {
  await run('Name,Classification,D (mm)\nP,Presses,20');
  expect((await run('Name,d (mm)\nP,8', { publish: [] })).errors).toMatchObject([{ column: 'd (mm)' }]);
  await run('Name,d (mm)\nP,8');
  const [{ specifications }] = configurationsOf((await detail('p'))!, 'Metric');
  expect(specifications.map(({ name, value }) => name + value)).toEqual(['D20', 'd8']);
  expect(new Set(specifications.map(({ id }) => id)).size).toBe(2);
  expect(await run('Name,d (mm),D (mm)\nP,8,20', { publish: [] })).toMatchObject({ updated: 0, errors: [] });
});
