import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EDITOR } from '~/domain/access/actor';
import { BLOCK_FIELDS } from '~/domain/content/blocks/declarations';
import { BLOCK_TYPES } from '~/domain/editorial/drafts/working-copy';
import type { EditorField, EditorFields } from '~/domain/editorial/fields/editor-fields';
import { imageOf } from '~/domain/media/media-items';
import { fail, ok } from '~/domain/shared/result';
import { page, SVG } from '../../adapters/site-folder/small-site';
import {
  PUBLISHER,
  UNCHANGED,
  valueOf,
  VISITOR,
  withBlocks,
  withHeading,
  withSettings,
  WRITER,
  writingDesk,
} from './writing-desk';

const ABOUT = 'page-about';
const quote = (author: string) => ({ type: 'quote' as const, id: 'q', text: 'Said', author });

it('a save over a version that is no longer current is refused', async () => {
  const desk = await writingDesk();
  const { version: seen, copy } = await desk.open(ABOUT);
  await desk.type(ABOUT, withHeading({ title: 'First' }));
  const late = { pageId: ABOUT, language: 'en', seen, copy: withHeading({ title: 'Second' })(copy!) } as const;
  expect(await desk.editing.drafts.save(PUBLISHER, late, await desk.visit())).toEqual(fail('conflict'));
  expect(await desk.open(ABOUT)).toMatchObject({ title: 'First', lastEdit: { author: 'Wanda' } });
});

it('what is unfinished is kept for the writer, and stays out of the draft', async () => {
  const desk = await writingDesk({ 'pages/main/page-other/en.md': page('other') });
  await desk.type(ABOUT, (copy) => withHeading({ slug: 'other', title: 'New' })(withBlocks(quote(''))(copy)));
  expect(await desk.open(ABOUT)).toMatchObject({
    copy: { heading: { slug: 'other' }, blocks: [quote('')] },
    complaints: { 'blocks.q.author': 'missing', 'heading.slug': 'address-taken' },
  });
  expect((await desk.draftOf(ABOUT)).texts.en).toEqual({ title: 'New', slug: 'about', blocks: [] });
  expect((await desk.review('publish', ABOUT, 'en')).findings?.unfinished).toEqual(['en']);
});

it('the shared password and staff beyond their limits change nothing', async () => {
  const desk = await writingDesk();
  for (const actor of [EDITOR, { ...WRITER, languages: ['de' as const] }, { ...WRITER, siteIds: ['other'] }]) {
    expect(await desk.type(ABOUT, withHeading({ title: 'Mine' }), 'en', actor)).toEqual(fail('forbidden'));
    expect(await desk.editing.pages.bin(actor, ABOUT)).toEqual(fail('forbidden'));
  }
  expect(await desk.editing.pages.bin(WRITER, ABOUT)).toEqual(fail('forbidden'));
});

it('a moved page and those beneath it leave redirects, and none lies beneath itself', async () => {
  const desk = await writingDesk();
  const parent = await desk.create('Works');
  const child = await desk.create('Tour', parent);
  for (const id of [parent, child]) await desk.act('publish', id, 'en');
  expect(valueOf(await desk.type(parent, withSettings({ parentId: child }))).complaints).toEqual({
    'settings.parentId': 'parent',
  });

  await desk.type(parent, withSettings({ parentId: ABOUT }));
  await desk.act('publish', parent, 'en');
  const { redirects } = await desk.ports.publishingStore.records();
  expect(redirects.map(({ previousUrl }) => previousUrl.replace(/^\/en/, ''))).toEqual(
    expect.arrayContaining(['/works', '/works/tour']),
  );
});

it('a deleted page names what links to it, leaves the site, and comes back at a free address', async () => {
  const desk = await writingDesk();
  const { pages } = desk.editing;
  const linking = await desk.create('Linking');
  await desk.type(
    linking,
    withBlocks({ type: 'callToAction', id: 'c', title: 'Go', links: [{ kind: 'page', pageId: ABOUT }] }),
  );
  expect(await pages.usesOf(WRITER, ABOUT)).toMatchObject(ok({ pages: [{ id: linking }], records: ['navigation'] }));

  valueOf(await pages.bin(PUBLISHER, ABOUT));
  expect(await desk.liveTitles(ABOUT)).toEqual({});
  await desk.create('About');
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
  valueOf(await pages.restore(WRITER, ABOUT));
  expect(await desk.open(ABOUT)).toMatchObject({ isBinned: false, copy: { heading: { slug: 'about-2' } } });
});

it('the tree opens branches, finds pages, and gives each language its state', async () => {
  const desk = await writingDesk({ 'pages/main/page-about/de.md': page('ueber-uns', '', 'Über uns') });
  await desk.create('Team', ABOUT);
  await desk.type(ABOUT, withHeading({ title: 'About us' }));
  const rows = async (text: string) =>
    valueOf(
      await desk.editing.pages.list(WRITER, {
        siteId: 'main',
        group: 'content',
        openIds: [ABOUT],
        text,
        page: 1,
        language: 'en',
      }),
    ).items.map(({ title, depth, states }) => [title, depth, states]);
  const about = ['About us', 0, { en: 'changed', de: 'published' }];
  expect(await rows('')).toEqual([['Welcome', 0, { en: 'published' }], about, ['Team', 1, { en: 'unpublished' }]]);
  expect(await rows('ÜBER')).toEqual([about]);
});

it('a translator sees what changed in the source, and a review names the translation', async () => {
  const desk = await writingDesk();
  const address = { pageId: ABOUT, language: 'de' } as const;
  expect(valueOf(await desk.editing.drafts.startLanguage(WRITER, address, await desk.visit())).source?.isCurrent).toBe(
    false,
  );
  await desk.type(ABOUT, withHeading({ title: 'Eine Seite' }), 'de');
  await desk.editing.drafts.confirmTranslation(WRITER, address, await desk.visit());
  for (const title of ['A', 'A new page']) await desk.type(ABOUT, withHeading({ title }));

  expect((await desk.open(ABOUT, 'de')).source).toMatchObject({
    heading: { isCurrent: false },
    blocks: [{ isCurrent: true }],
    changes: [{ key: 'title', before: 'A page', after: 'A new page' }],
  });
  expect((await desk.review('publish', ABOUT, 'en')).findings?.outdated).toEqual(['de']);
});

it('a request waits until it is sent back or published', async () => {
  const desk = await writingDesk();
  const [{ reviews }, subject, { network }] = [
    desk.editing,
    { pageId: ABOUT, languages: ['en'] } as const,
    await desk.visit(),
  ];
  await desk.type(ABOUT, withHeading({ title: 'New' }));
  valueOf(await reviews.ask(WRITER, subject, 'Please', network));
  expect(await reviews.list(PUBLISHER, 'en')).toMatchObject([{ title: 'New', writer: 'Wanda', comment: 'Please' }]);

  expect(await reviews.sendBack(WRITER, subject, 'No', network)).toEqual(fail('forbidden'));
  valueOf(await reviews.sendBack(PUBLISHER, subject, 'Too short', network));
  expect(await reviews.list(PUBLISHER, 'en')).toEqual([]);
  expect(await reviews.list(WRITER, 'en')).toMatchObject([{ returned: { by: 'Paul', comment: 'Too short' } }]);

  await desk.act('publish', ABOUT, 'en');
  expect(await reviews.list(WRITER, 'en')).toEqual([]);
  expect(valueOf(await reviews.versions(WRITER, { pageId: ABOUT, language: 'en' }))).toMatchObject([
    { number: 2, author: 'editor', differences: [{ key: 'title', before: 'A page', after: 'New' }] },
    { number: 1, copy: { heading: { title: 'A page' } } },
  ]);
});

it("a reviewer's link runs out", async () => {
  const desk = await writingDesk();
  const [{ links }, visit] = [desk.editing, await desk.visit()];
  const link = valueOf(
    await links.share(WRITER, { pageId: ABOUT, language: 'en' }, { reviewer: 'Legal', days: 1 }, visit.network),
  );
  const key = link.split('=')[1]!;
  expect((await links.follow(key, visit))?.page.id).toBe(ABOUT);
  desk.clock.advance(24 * 3600_000);
  expect(await links.follow(key, visit)).toBeUndefined();
});

it('saving a page as it is, or typing and taking it back, alters nothing', async () => {
  const desk = await writingDesk({
    'pages/main/page-about/en.md': page('about', '## Us\n\n* We build [machines](/products).'),
  });
  const before = await desk.draftOf(ABOUT);
  expect(valueOf(await desk.type(ABOUT, (copy) => copy)).lastEdit).toBeUndefined();
  for (const title of ['Other', 'A page']) await desk.type(ABOUT, withHeading({ title }));
  expect(await desk.draftOf(ABOUT)).toEqual(before);
  expect((await desk.open(ABOUT)).statuses).toMatchObject([{ state: 'published' }]);
});

it('a password that was set here opens the page, and no other', async () => {
  const desk = await writingDesk();
  const hash = valueOf(await desk.editing.drafts.hashPassword(WRITER, 'sesame'));
  await desk.type(ABOUT, withSettings({ protection: { kind: 'password', hash } }));
  await desk.act('publish', ABOUT, 'en');
  const visit = await desk.visit();
  const opens = async (password: string) =>
    (await desk.ports.pageAccess.unlock(visit.tree.byId(ABOUT)!, password, visit, VISITOR)).ok;
  expect([await opens(hash), await opens('sesame')]).toEqual([false, true]);
});

it('an import does not overwrite a draft that was edited here', async () => {
  const desk = await writingDesk();
  await desk.type(ABOUT, withHeading({ title: 'Mine' }));
  expect((await desk.importSite()).errors).toHaveLength(1);
  expect((await desk.open(ABOUT)).title).toBe('Mine');
});

it('whatever a form can hold comes out of an export and in again unchanged', async () => {
  const desk = await writingDesk();
  const image = imageOf(await desk.upload('Grüße #1.svg', SVG), 'en');
  const file = valueOf(await desk.editing.media.offer(WRITER, (await desk.upload('a.pdf', '%PDF-1.4\n')).url, 'en'));
  const pieces = [
    'a',
    ' ',
    '\n',
    '#',
    ': ',
    '*',
    '|',
    '```',
    '"',
    '<b>',
    'null',
    '1.',
    '-',
    'e\u0301',
    '\u00A0',
    '\t',
    '日',
    '\\',
    '&amp;',
    '---',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  const some = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 2 });
  const target = fc.constantFrom(
    { kind: 'page', pageId: ABOUT, pageParameters: 'a=1', openInNewTab: true },
    { kind: 'product', productSlug: 'cp-40' },
    { kind: 'external', url: 'https://example.org/a (b)' },
    { kind: 'path', path: `/file/${file}` },
  );
  const picture = fc
    .record({ alt: text, focus: fc.constantFrom(undefined, { x: 0, y: 100 }) })
    .map((own) => ({ ...image, ...own }));
  const run = fc.record({
    type: fc.constant('text'),
    text,
    marks: fc.subarray(['bold', 'italic', 'underline', 'code']),
  });
  const line = some(fc.oneof(run, fc.record({ type: fc.constant('link'), link: target, children: some(run) })));
  const paragraph = fc.record({ type: fc.constant('paragraph'), children: line });
  const node = fc.oneof(
    paragraph,
    fc.record({ type: fc.constant('heading'), level: fc.constant(3), children: line }),
    fc.record({ type: fc.constant('list'), ordered: fc.boolean(), items: some(some(paragraph)) }),
    fc.record({ type: fc.constant('image'), image: picture }),
    fc.record({ type: fc.constant('code'), text }),
    fc.record({ type: fc.constant('table'), head: fc.tuple(line), rows: some(fc.tuple(line)) }),
  );
  const valuesFor = (fields: EditorFields): fc.Arbitrary<object> =>
    fc.record(
      Object.fromEntries(
        Object.entries(fields).map(([key, field]) => [
          key,
          field.isOptional ? fc.option(valueFor(field)) : valueFor(field),
        ]),
      ),
    );
  function valueFor(field: EditorField): fc.Arbitrary<unknown> {
    if (field.kind === 'list') return some(valueFor(field.of));
    if (field.kind === 'group') return valuesFor(field.fields);
    if (field.kind === 'choice') return fc.constantFrom(...(field.options ?? ['expert', 'whitepaper']));
    const link = fc.tuple(target, text).map(([to, words]) => ({ ...to, text: words }));
    const others: Record<string, fc.Arbitrary<unknown>> = {
      richText: some(node),
      picture,
      link,
      file: fc.constant(file),
      video: fc.constant('https://vimeo.com/1'),
    };
    return others[field.kind] ?? text;
  }

  for (const [index, type] of BLOCK_TYPES.entries()) {
    const blocks = fc
      .sample(valuesFor(BLOCK_FIELDS[type]), { seed: index, numRuns: 25 })
      .map((values, number) => ({ ...values, type, id: `${type}-${number + 1}` }));
    const [heading] = fc.sample(fc.record({ title: text, description: text, image: picture }), {
      seed: index,
      numRuns: 1,
    });
    const id = await desk.create(type);
    valueOf(await desk.type(id, (copy) => withHeading(heading!)(withBlocks(...blocks)(copy))));
    expect((await desk.draftOf(id)).texts.en!.blocks.length, type).toBeGreaterThan(3);
    if (index % 2 === 0) await desk.act('publish', id, 'en');
  }
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
});
