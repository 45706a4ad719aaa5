import { expect, it } from 'vitest';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { EDITOR } from '~/domain/access/actor';
import { BLOCK_FIELDS } from '~/domain/content/blocks/declarations';
import { mediaAddressesOf } from '~/domain/content/files/map-media';
import { settleGuards } from '~/domain/content/import/store-content';
import { itemsOf, valuesOf, type Values } from '~/domain/editorial/fields/editor-fields';
import { judgeFields } from '~/domain/editorial/fields/judge-fields';
import { readFields } from '~/domain/editorial/fields/read-fields';
import { COLLECTIONS, NEW_RECORD, RECORD_FIELDS } from '~/domain/editorial/records/record-fields';
import { fail } from '~/domain/shared/result';
import { block, page, SVG } from '../../adapters/site-folder/small-site';
import { openTestInstallation } from '../../support/test-installation';
import { PUBLISHER, UNCHANGED, valueOf, withBlocks, withSettings, WRITER, writingDesk } from './writing-desk';

const item = {
  title: 'Shop',
  link: { kind: 'path', path: '/products' },
  countries: [],
  hidden: false,
  hideSubItems: false,
  sections: [],
};
const withItemFirst = (copy: Values) => {
  const header = valuesOf(copy['header']);
  return { ...copy, header: { ...header, topItems: [item, ...itemsOf(header['topItems'])] } };
};
const redirect = (previousUrl: string, path: string) => () => ({ previousUrl, target: { kind: 'path', path } });

it('a menu item that is added in one language comes to the others, which keep their words', async () => {
  const desk = await writingDesk();
  for (const actor of [WRITER, EDITOR])
    expect(await desk.keep('navigation', 'main', withItemFirst, 'en', actor)).toEqual(fail('forbidden'));
  valueOf(await desk.keep('navigation', 'main', withItemFirst));
  const german = await desk.ports.content.navigation('main', 'de', 'PUBLISHED');
  expect(german!.header.topItems.map(({ title }) => title)).toEqual(['Shop', 'Über uns']);
  expect((await desk.importSite()).errors).toMatchObject([{ file: 'navigation/main.yaml' }]);
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
});

it('a redirect is refused where it would go in a circle or is there already', async () => {
  const desk = await writingDesk();
  expect(valueOf(await desk.keep('redirect', NEW_RECORD, redirect('https://old.example.org/a', '/b'))).key).toBe('/a');
  expect(await desk.keep('redirect', NEW_RECORD, redirect('/b', '/a'))).toEqual(
    fail({ complaints: { target: 'loop' } }),
  );
  expect(await desk.keep('redirect', NEW_RECORD, redirect('/a', '/c'))).toEqual(
    fail({ complaints: { previousUrl: 'taken' } }),
  );
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
});

it('news, categories, authors, downloads and forms made here survive an export', async () => {
  const desk = await writingDesk();
  const { url } = await desk.upload('a.pdf', '%PDF-1.4\n');
  const news = valueOf(
    await desk.keep('news', NEW_RECORD, () => ({
      title: 'Fair',
      text: 'Hall 3',
      publicationDate: '2026-03-01T12:00:00.000Z',
    })),
  );
  valueOf(await desk.keep('news', news.key, (copy) => ({ ...copy, title: 'Messe' }), 'de'));
  valueOf(await desk.keep('storyCategory', NEW_RECORD, () => ({ name: 'Trade fairs' })));
  valueOf(await desk.keep('storyContact', NEW_RECORD, () => ({ name: 'Zoë Frei', email: 'zoe@example.net' })));
  valueOf(await desk.keep('file', NEW_RECORD, (copy) => ({ ...copy, name: 'Terms', url })));
  const form = { title: { en: 'Trial' }, fields: [{ label: { en: 'Wire' }, name: 'wire', type: 'text' }] };
  expect(valueOf(await desk.keep('form', NEW_RECORD, () => form)).key).toBe('trial');

  expect((await desk.ports.content.newsFeed('de')).items).toMatchObject([{ title: 'Messe', text: 'Hall 3' }]);
  expect(await desk.roundTrip()).toEqual(UNCHANGED);

  await desk.type('page-about', withBlocks({ type: 'form', id: 'f', form: 'trial' }));
  expect(await desk.remove('form', 'trial')).toEqual(fail('in-use'));
  await desk.type('page-about', withBlocks());
  expect((await desk.remove('form', 'trial')).ok).toBe(true);
});

it('a record that has changed since, in any language, is not removed', async () => {
  const desk = await writingDesk();
  const { url } = await desk.upload('a.pdf', '%PDF-1.4\n');
  const cases = [
    ['news', { title: 'Fair', text: 'Hall 3', publicationDate: '2026-03-01T12:00:00.000Z' }, { title: 'Messe' }],
    ['storyCategory', { name: 'Fairs' }, { name: 'Messen' }],
    ['storyContact', { name: 'Zoe', email: 'zoe@example.net' }, { name: 'Zoë' }],
    ['file', { name: 'Terms', url }, { name: 'AGB' }],
    ['redirect', redirect('/a', '/b')(), redirect('/a', '/c')()],
    [
      'form',
      { title: { en: 'Trial' }, fields: [{ label: { en: 'Wire' }, name: 'wire', type: 'text' }] },
      { title: { en: 'Test' } },
    ],
  ] as const;
  for (const [collection, values, change] of cases) {
    const { key, wholeVersion } = valueOf(
      await desk.keep(collection, NEW_RECORD, (copy) => (collection === 'file' ? { ...copy, ...values } : values)),
    );
    valueOf(await desk.keep(collection, key, (copy) => ({ ...copy, ...change }), 'de'));
    expect([collection, await desk.remove(collection, key, wholeVersion)]).toEqual([collection, fail('conflict')]);
    valueOf(await desk.remove(collection, key));
  }
});

it('a change to a record guards files as the whole site would, and leaves the other pages alone', async () => {
  const desk = await writingDesk({
    'files.yaml':
      '- { slug: plan, name: Plan, file: media/plan.pdf }\n- { slug: list, name: List, file: media/list.pdf }\n',
    'media/plan.pdf': '%PDF plan',
    'media/list.pdf': '%PDF list',
    'media/far.svg': SVG,
    'pages/main/page-closed/page.yaml': 'protection: password\n',
    'pages/main/page-closed/en.md': page('closed'),
    'pages/main/page-within/page.yaml': 'parent: page-closed\n',
    'pages/main/page-within/en.md': page('within', block('downloads', 'files: [plan, list]')),
    'pages/main/page-far/en.md': page('far', '![Far](media/far.svg)'),
  });
  const guards = async () => {
    const content = await desk.ports.contentStore.read();
    const addresses = mediaAddressesOf(content);
    return { content, open: await Promise.all(addresses.map(desk.ports.isPublicMedia)) };
  };
  const link = { kind: 'path', path: '/file/list' };
  valueOf(
    await desk.keep('news', NEW_RECORD, () => ({
      title: 'List',
      text: 'Out',
      publicationDate: '2026-03-01T12:00:00.000Z',
      link,
    })),
  );
  valueOf(await desk.keep('file', 'plan', (copy) => ({ ...copy, name: 'The plan' })));
  expect(await desk.remove('file', 'plan')).toEqual(fail('in-use'));

  const inPart = await guards();
  expect([inPart.content.pages.length, inPart.open]).toEqual([5, [true, false, true]]);
  await settleGuards(desk.ports);
  expect(await guards()).toEqual(inPart);
});

it('the forms read every block and record of the demo as it is stored', async ({ onTestFinished }) => {
  const installation = await openTestInstallation();
  onTestFinished(() => installation.close());
  const ports = installation.resolveAll();
  await ports.siteTransfer.seed(DEMO_DIRECTORY);
  const read = async (fields: Parameters<typeof readFields>[0], copy: object) => {
    const { value, complaints } = (await judgeFields(
      copy,
      (reading) => readFields(fields, copy, '', reading),
      { actor: PUBLISHER, heldSlugs: [] },
      ports,
    ))!;
    return { value, complaints };
  };

  const { pages } = await ports.contentStore.read();
  for (const { type, id, ...values } of pages.flatMap(({ draft }) => draft.texts.en?.blocks ?? [])) {
    expect(await read(BLOCK_FIELDS[type], values), id).toEqual({ value: values, complaints: {} });
  }
  for (const collection of COLLECTIONS) {
    const desk = collection === 'form' ? ports.formRecords : ports.editing!.records(collection);
    for (const { key } of valueOf(await desk.list(PUBLISHER, 'en'))) {
      const { copy } = valueOf(await desk.open(PUBLISHER, { key, language: 'en' }));
      expect(await read(RECORD_FIELDS[collection], copy), key).toEqual({ value: copy, complaints: {} });
    }
  }
});

it("an author's and a category's slug can be set, unless it is taken or stories are filed under it", async () => {
  const desk = await writingDesk();
  const typing = (values: Values) => (copy: Values) => ({ ...copy, ...values });
  const ada = valueOf(await desk.keep('storyContact', NEW_RECORD, typing({ name: 'Ada King' })));
  expect(ada.copy['slug']).toBe('ada-king');
  expect(valueOf(await desk.keep('storyContact', ada.key, typing({ slug: 'ada' })))).toMatchObject({
    key: 'ada-king',
    copy: { slug: 'ada' },
  });
  expect(await desk.keep('storyContact', NEW_RECORD, typing({ name: 'Other', slug: 'Ada' }))).toEqual(
    fail({ complaints: { slug: 'address-taken' } }),
  );

  valueOf(await desk.keep('storyCategory', NEW_RECORD, typing({ name: 'Trade fairs' })));
  expect(valueOf(await desk.keep('storyCategory', 'trade-fairs', typing({ slug: 'fairs' }))).key).toBe('fairs');
  const story = { kind: 'story', siteId: 'main', language: 'en', title: 'Hanover' } as const;
  const id = valueOf(await desk.editing.pages.create(WRITER, story, (await desk.visit()).network));
  valueOf(await desk.type(id, withSettings({ categorySlug: 'fairs' })));
  expect(await desk.keep('storyCategory', 'fairs', typing({ slug: 'shows' }))).toEqual(
    fail({ complaints: { slug: 'slug-in-use' } }),
  );
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
});
