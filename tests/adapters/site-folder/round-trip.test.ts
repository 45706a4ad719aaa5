import fc from 'fast-check';
import { expect, it } from 'vitest';
import { startReading } from '~/adapters/site-folder/files/reading';
import { readPageText } from '~/adapters/site-folder/markdown/read-page-text';
import { writePageText } from '~/adapters/site-folder/markdown/write-page-text';
import { joinLanguages, splitLanguages } from '~/adapters/site-folder/yaml/by-language';
import type { Block } from '~/domain/content/blocks/blocks';
import type { Line, RichNode, RichText, TextRun } from '~/domain/content/blocks/rich-text';
import type { Link } from '~/domain/sites/addresses/link';
import { writeFiles } from '../../support/scratch';
import { folderWith } from './small-site';

const RUNS = { seed: 2026, numRuns: 100 };
const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 3 });

const TRICKY = [
  'word',
  'ü',
  '圧着',
  ' ',
  '\n',
  '\r',
  '\t',
  '\0',
  '\u00a0',
  '\u2028',
  '```',
  '---',
  '&amp;',
  '<b>',
  '{{name}}',
  '1.',
  ': ',
  ...'*_`#[]|\\>-~!"\''.split(''),
];
const text = fc.oneof(fc.constant('Plain words'), fc.string({ unit: fc.constantFrom(...TRICKY), maxLength: 5 }));
const image = fc.record({ url: fc.constantFrom('media/a b.png', 'https://example.com/a.png'), alt: text });
const link = fc.constantFrom<Link>(
  { kind: 'page', pageId: 'page-a', pageParameters: '?tab=1#b' },
  { kind: 'page', pageId: 'page-a', openInNewTab: true },
  { kind: 'product', productSlug: 'cs-200', text: '{{name}}' },
  { kind: 'path', path: 'action:open-news-feed-panel' },
  { kind: 'external', url: 'https://example.com/a_(b)?c=d&e' },
);
const run: fc.Arbitrary<TextRun> = fc.record(
  { type: fc.constant('text'), text, marks: fc.shuffledSubarray(['bold', 'italic', 'underline', 'code'] as const) },
  { requiredKeys: ['type', 'text'] },
);
const line: fc.Arbitrary<Line> = few(fc.oneof(run, fc.record({ type: fc.constant('link'), link, children: few(run) })));

const { richText } = fc.letrec<{ richText: RichText; node: RichNode }>((tie) => ({
  richText: few(tie('node')),
  node: fc.oneof(
    { maxDepth: 2 },
    fc.record({ type: fc.constant('paragraph'), children: line }),
    fc.record({ type: fc.constant('heading'), level: fc.constantFrom(2, 3, 4), children: line }),
    fc.record({ type: fc.constant('code'), text }),
    fc.record({ type: fc.constant('image'), image }),
    fc.record({ type: fc.constant('table'), head: few(line), rows: few(few(line)) }),
    fc.record({ type: fc.constant('quote'), children: tie('richText') }),
    fc.record({ type: fc.constant('list'), ordered: fc.boolean(), items: few(tie('richText')) }),
  ),
}));

const id = fc.constantFrom('richText-1', 'richText-2', 'own');
const block = fc.oneof<fc.Arbitrary<Block>[]>(
  fc.record({ type: fc.constant('richText'), id, body: richText }),
  fc.record({ type: fc.constant('accordion'), id, items: few(fc.record({ title: text, body: richText })) }),
  fc.record({ type: fc.constant('table'), id, head: few(text), rows: few(few(text)), note: text }),
);

it('reads any page text back as it was written', { timeout: 60_000 }, async () => {
  const folder = folderWith();
  const pageText = fc.record({ title: text, slug: fc.constantFrom('a', '{token}'), blocks: few(block) });
  const readsBack = fc.asyncProperty(pageText, async (written) => {
    writeFiles(folder, { 'en.md': writePageText(written) });
    const reading = startReading(folder);
    expect({ text: await readPageText('en.md', reading), problems: reading.problems() }).toEqual({
      text: written,
      problems: [],
    });
  });
  await fc.assert(readsBack, RUNS);
});

it('writes ordinary prose as plain Markdown', () => {
  const children: Line = [
    { type: 'text', text: 'Fast', marks: ['bold'] },
    { type: 'link', link: { kind: 'page', pageId: 'a' }, children: [{ type: 'text', text: 'More' }] },
  ];
  const blocks: Block[] = [{ type: 'richText', id: 'richText-1', body: [{ type: 'paragraph', children }] }];
  expect(writePageText({ title: 'A', slug: 'a', blocks })).toBe(
    '---\ntitle: A\nslug: a\n---\n\n**Fast**[More](page:a)\n',
  );
});

it('splits joined languages into the same versions', () => {
  const word = fc.constantFrom('a', 'b');
  const version = fc.record({ title: word, items: few(word) }, { requiredKeys: ['items'] });
  const versions = fc.dictionary(fc.constantFrom('en', 'de', 'ja'), version, { minKeys: 1 });
  fc.assert(
    fc.property(versions, (given) => {
      expect(splitLanguages(joinLanguages(given, 'en'), 'en')).toEqual(given);
    }),
    RUNS,
  );
});
