import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EDITOR } from '~/domain/access/actor';
import type { Block } from '~/domain/content/blocks/blocks';
import type { Line, Mark, TextRun } from '~/domain/content/blocks/rich-text';
import type { PageText } from '~/domain/content/pages/page';
import { fingerprint } from '~/domain/shared/fingerprint';
import { pageStateOf } from '~/domain/translation/progress';
import { XLIFF_VERSIONS } from '~/domain/translation/translation-files';
import { EVERY_BLOCK, LINKS, paragraph, PHOTO } from '../../contracts/content/blocks';
import { pageText } from '../../contracts/content/pages';
import { sourcesIn, translated } from '../../support/xliff';
import { prose, workshop } from './workshop';

const paragraphs = (...texts: string[]) => prose(...texts.map(paragraph));
const NOW = '2026-03-02T09:00:00.000Z';

const PIECES = [
  'a',
  'Ü',
  '圧着',
  ' ',
  '  ',
  '&',
  '&amp;',
  '<b>',
  ']]>',
  '"',
  '{{name}}',
  '{{',
  '\n',
  '\r',
  '\t',
  '\u0001',
  '😀',
  '0.35',
];
const words = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
const marks = fc.subarray<Mark>(['bold', 'italic', 'underline', 'code']);
const run = fc
  .tuple(words, marks)
  .map(([text, chosen]): TextRun => ({ type: 'text', text, ...(chosen.length > 0 && { marks: chosen }) }));
/** Neighbours differ in their marks, as they do in every text that a source gives. */
const runs = fc.uniqueArray(run, { minLength: 1, maxLength: 3, selector: (item) => String(item.marks) });
const anyLine = fc
  .tuple(runs, fc.constantFrom(...LINKS), runs, runs)
  .map(([before, link, children, after]): Line => [...before, { type: 'link', link, children }, ...after]);

describe.each(XLIFF_VERSIONS)('XLIFF %s, with the source copied to the target', (version) => {
  test('gives exactly the source, whatever it says', async () => {
    await fc.assert(
      fc.asyncProperty(anyLine, words, async (children, description) => {
        const source = { ...prose({ type: 'paragraph', children }), description };
        const { send, receive, page } = workshop({ en: source });
        const { segments } = await receive(translated(await send({ version })));
        expect(page().texts.de).toEqual(source);
        expect(segments.flatMap(({ flags }) => flags)).toEqual([]);
      }),
    );
  });

  test('gives every type of block', async () => {
    const source = { ...pageText('page', Object.values(EVERY_BLOCK)), image: PHOTO };
    const { send, receive, page } = workshop({ en: source });
    await receive(translated(await send({ version })));
    expect(page().texts.de).toEqual(source);
  });
});

test('no wording of any block, picture or link is left out of an export', async () => {
  const { send, receive, page } = workshop({ en: { ...pageText('page', Object.values(EVERY_BLOCK)), image: PHOTO } });
  await receive(translated(await send(), (source) => `DE ${source}`));
  expect(JSON.stringify(page().texts.de)).not.toMatch(
    /"(?:Title|Text|Lead|Over|The assembly|Dividend|Machines|Author|Role|Question|Caption|Year|Note|Inner|Model|Bare)/,
  );
});

test('a round goes from marked through in progress to translated', async () => {
  const { send, receive, german, events, page } = workshop({ en: paragraphs('One') });
  expect(await german()).toMatchObject({ translationState: 'MarkedForTranslation', status: 'marked' });
  const file = translated(await send());
  expect(await german()).toMatchObject({ translationState: 'InProgress', exportedAt: NOW, importedAt: undefined });

  await receive(file, { dryRun: true });
  expect([page().texts.de, events]).toEqual([undefined, []]);
  await receive(file);
  expect(await german()).toMatchObject({ translationState: 'Translated', importedAt: NOW });

  expect((await receive(file)).segments.map(({ outcome }) => outcome)).toEqual(['unchanged', 'unchanged', 'unchanged']);
  expect(events).toEqual([{ scopes: ['content'], tags: [] }]);
});

test('a partial import leaves the language in progress, and the next export carries the rest', async () => {
  const { send, receive, german } = workshop({ en: paragraphs('One', 'Two') });
  await receive(translated(await send(), (source) => (source === 'Two' ? '' : source)));
  expect(await german()).toMatchObject({ translationState: 'InProgress', currentSegments: 3, importedAt: undefined });
  expect(sourcesIn(await send())).toEqual(['Two']);
});

test('reset keeps all text, and returns only a current language to translated', async () => {
  const de = paragraphs('Eins');
  const { rounds, german, send, edit, page } = workshop({ en: paragraphs('One'), de });
  await rounds.start(EDITOR, ['page']);
  expect(await german()).toMatchObject({ translationState: 'MarkedForTranslation', status: 'marked' });
  await send();
  await rounds.reset(EDITOR, ['page']);
  expect((await german()).translationState).toBe('Translated');

  edit('en', paragraphs('Uno'));
  await send();
  await rounds.reset(EDITOR, ['page']);
  expect(await german()).toMatchObject({ translationState: 'MarkedForTranslation', status: 'outdated' });
  expect(page().texts.de).toEqual(de);
});

test('a translation of a source that has changed since is outdated, and the page is not translated', async () => {
  const { send, receive, edit, german, page } = workshop({ en: paragraphs('up to 6 mm²', 'Two') });
  const file = translated(await send(), (source) => source.replace('up to', 'bis'));
  edit('en', paragraphs('up to 10 mm²', 'Two'));
  expect((await german()).translationState).toBe('MarkedForTranslation');

  const { segments } = await receive(file);
  expect(segments.filter(({ outcome }) => outcome === 'skipped')).toMatchObject([
    { target: 'bis 6 mm²', flags: ['outdated'] },
  ]);
  expect(JSON.stringify(page().texts.de)).not.toContain('6 mm²');
  expect((await german()).translationState).toBe('MarkedForTranslation');
});

test('a file still fits after a block and a paragraph were inserted', async () => {
  const { send, receive, edit, page } = workshop({ en: paragraphs('One') });
  const file = translated(await send(), (source) => source.replace('One', 'Eins'));
  const moved = (text: string) =>
    pageText('page', [
      { type: 'richText', id: 'richText-1', body: [paragraph('First')] },
      { type: 'richText', id: 'richText-2', body: [paragraph('Second'), paragraph(text)] },
    ]);
  edit('en', moved('One'));
  await receive(file);
  expect(page().texts.de).toEqual(moved('Eins'));
  expect(sourcesIn(await send())).toEqual(['First', 'Second']);
});

describe('a language that was written by hand', () => {
  async function handWritten(de = paragraphs('Eins', 'Zwei')) {
    const shop = workshop({ en: paragraphs('One', 'Two'), de });
    await shop.rounds.refresh(EDITOR);
    return shop;
  }

  test('has nothing to export, unless everything is asked for', async () => {
    const { tryExport, send } = await handWritten();
    expect(await tryExport()).toEqual({ ok: false, error: 'nothingOpen' });
    expect(await send({ everything: true })).toContain('Present translation: Zwei');
  });

  test('sends only what changed, and keeps the rest', async () => {
    const { edit, german, send, receive, page } = await handWritten();
    edit('en', paragraphs('One', 'Three'));
    expect((await german()).status).toBe('outdated');
    const file = await send();
    expect(sourcesIn(file)).toEqual(['Three']);
    expect((await receive(translated(file, () => 'Drei'))).state).toBe('Translated');
    expect(page().texts.de).toEqual(paragraphs('Eins', 'Drei'));
  });

  test('catches up only where it is edited', async () => {
    const { edit, german, rounds } = await handWritten();
    edit('en', paragraphs('One', 'Three'));
    edit('de', paragraphs('Eins!', 'Zwei'));
    await rounds.refresh(EDITOR);
    expect((await german()).status).toBe('outdated');
    edit('de', paragraphs('Eins!', 'Drei'));
    expect((await german()).status).toBe('translated');
  });

  test('is outdated by a removed passage, which the preview names before it goes', async () => {
    const { edit, german, send, receive, page } = await handWritten();
    edit('en', paragraphs('Two'));
    expect((await german()).status).toBe('outdated');
    const file = await send();
    expect(sourcesIn(file)).toEqual(['Title of page']);
    const review = await receive(translated(file));
    expect(review).toMatchObject({ state: 'Translated', dropped: ['Eins'] });
    expect(page().texts.de).toEqual(paragraphs('Zwei'));
  });

  test('counts as translated with another structure, and is then sent whole where it differs', async () => {
    const { edit, german, send } = await handWritten(paragraphs('Eins und zwei'));
    expect((await german()).status).toBe('translated');
    edit('en', { ...paragraphs('One', 'Two'), title: 'New' });
    expect(sourcesIn(await send())).toEqual(['New', 'One', 'Two']);
  });
});

test.each([
  ['Über uns / Team?', 'über-uns-team'],
  ['会社 概要', '会社-概要'],
  ['../..', 'page'],
  ['{token}', 'token'],
  ['Taken', 'taken-2'],
  ['products', 'products-2'],
])('the translated slug %s becomes %s', async (written, slug) => {
  const { send, receive, page } = workshop({ en: paragraphs('One') });
  const { segments } = await receive(translated(await send(), (source) => (source === 'page' ? written : source)));
  expect(page().texts.de?.slug).toBe(slug);
  expect(segments[1]).toMatchObject({ target: slug, flags: ['adjustedSlug'] });
});

test('an import leaves alone the slug of a home page, and the picture of a block that it does not reword', async () => {
  const de = pageText('start', [{ ...EVERY_BLOCK.quote, image: { ...PHOTO, url: '/media/german.png' } }]);
  const { send, receive, page } = workshop({ en: pageText('home', [EVERY_BLOCK.quote]), de }, { pageType: 'Home' });
  await receive(translated(await send({ everything: true })));
  expect(page().texts.de).toEqual({ ...de, title: 'Title of home' });
});

describe('pictures, videos and link targets', () => {
  const withTargets = (word: string, name: string, ...more: Block[]): PageText => ({
    ...pageText('page', [
      { type: 'video', id: 'video', title: word, url: `https://youtu.be/${name}` },
      {
        type: 'callToAction',
        id: 'shop',
        title: word,
        links: [{ kind: 'external', url: `https://example.com/${name}` }],
      },
      { type: 'downloads', id: 'files', title: word, fileSlugs: [name] },
      ...more,
    ]),
    image: { ...PHOTO, url: `/media/${name}.png` },
  });

  test('that a language chose stay when their blocks are reworded, and the preview names what goes', async () => {
    const form: Block = { type: 'form', id: 'form-1', form: 'whitepaper', fileSlug: 'leitfaden' };
    const { rounds, edit, send, receive, page } = workshop({
      en: withTargets('Four', 'en'),
      de: withTargets('Vier', 'de', form),
    });
    await rounds.refresh(EDITOR);
    edit('en', withTargets('Eight', 'en'));
    expect((await receive(translated(await send(), () => 'Acht'))).dropped).toEqual(['form-1', 'leitfaden']);
    expect(page().texts.de).toEqual(withTargets('Acht', 'de'));
  });

  test('that it took from the source follow the source', async () => {
    const { rounds, edit, send, receive, page } = workshop({ en: withTargets('Four', 'old') });
    const file = translated(await send(), (source) => source.replace('Four', 'Vier'));
    await receive(file);
    edit('en', withTargets('Four', 'new'));
    await rounds.refresh(EDITOR);
    expect((await receive(file)).dropped).toEqual([]);
    expect(page().texts.de).toEqual(withTargets('Vier', 'new'));
  });

  const withFiles = (title: string, ...fileSlugs: string[]) =>
    pageText('page', [{ type: 'downloads', id: 'files', title, fileSlugs }]);

  test.each([[['new']], [['old', 'new']], [[]]])(
    'outdate it when the source has %j instead, until it follows',
    async (files) => {
      const { rounds, edit, send, receive, page, german } = workshop({
        en: withFiles('Files', 'old'),
        de: withFiles('Dateien', 'old'),
      });
      await rounds.refresh(EDITOR);
      edit('en', withFiles('Files', ...files));
      await rounds.refresh(EDITOR);
      expect((await german()).status).toBe('outdated');
      await receive(translated(await send()));
      expect([(await german()).status, page().texts.de]).toEqual(['translated', withFiles('Dateien', ...files)]);
    },
  );

  test('no longer outdate it once they are changed by hand, and never where it has its own', async () => {
    const { rounds, edit, german } = workshop({ en: withFiles('Files', 'a'), de: withFiles('Dateien', 'a') });
    await rounds.refresh(EDITOR);
    edit('en', withFiles('Files', 'b'));
    await rounds.refresh(EDITOR);
    edit('de', withFiles('Dateien', 'own'));
    await rounds.refresh(EDITOR);
    edit('en', withFiles('Files', 'c'));
    expect((await german()).status).toBe('translated');
  });
});

test('the slug of a home page or a secret page is not sent', async () => {
  expect(sourcesIn(await workshop({ en: pageText('home') }, { pageType: 'Home' }).send())).toEqual(['Title of home']);
  expect(sourcesIn(await workshop({ en: pageText('{token}') }).send())).toEqual(['Title of {token}']);
});

test.each([
  ['1,500 wires of 0.35 mm²', '1’500 Leitungen mit 0,35 mm²', [], 'created'],
  ['1,500 wires', '１５００本', [], 'created'],
  ['up to 6 mm²', 'bis 60 mm²', ['changedNumber'], 'created'],
  ['1250 mm', '1.250 mm', ['changedNumber'], 'created'],
  ['1.250 mm', '1250 mm', ['changedNumber'], 'created'],
  ['1,250 mm', '1,250 mm', ['changedNumber'], 'created'],
  ['1.250 mm', '1,250 mm', [], 'created'],
  ['0.350 mm', '350 mm', ['changedNumber'], 'created'],
  ['from -20 °C', 'ab 20 °C', ['changedNumber'], 'created'],
  ['from -20 °C', 'ab –20 °C', [], 'created'],
  ['CS-200, 10-20 m', 'CS 200, 10 bis 20 m', [], 'created'],
  ['6 mm²', '6 mm³', ['changedNumber'], 'created'],
  ['6 mm²', '6 mm2', [], 'created'],
  ['With warranty', '5 Jahre Garantie', ['changedNumber'], 'created'],
  ['In March', '3月に', [], 'created'],
  ['See {{name}}', 'Siehe {{name}}', [], 'created'],
  ['See {{name}}', 'Siehe {{Name}}', ['lostPlaceholder'], 'skipped'],
  ['See this', 'Siehe <g id="7">das</g>', ['changedTags'], 'created'],
])('"%s" as "%s" is flagged %j', async (source, target, flags, outcome) => {
  const { send, receive } = workshop({ en: paragraphs(source) });
  const { segments } = await receive(translated(await send(), (text) => (text.endsWith('page') ? text : target)));
  expect(segments[2]).toMatchObject({ flags, outcome });
});

test.each([
  [['Translated', 'Translated'], 'Translated'],
  [['MarkedForTranslation', 'InProgress'], 'InProgress'],
  [['Translated', 'MarkedForTranslation'], 'MarkedForTranslation'],
] as const)('a page whose languages are %j is %s', (states, state) => {
  expect(pageStateOf(states)).toBe(state);
});

test('fingerprints stay as stored records and exported files know them', () => {
  expect(fingerprint([{ type: 'text', text: '圧着 6 mm²' }])).toMatchInlineSnapshot(`"1cxgb661e5cfec"`);
});
