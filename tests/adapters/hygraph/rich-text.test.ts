import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toRichText } from '~/adapters/graphql/content/rich-text';
import { line, paragraph } from '../../contracts/content/blocks';
import { recordingLogger } from '../../support/fakes';

const node = (type: string, children: unknown[], properties: object = {}) => ({ type, children, ...properties });
const holding = (type: string, text: string, properties?: object) => node(type, [{ text }], properties);

function read(json: unknown, references: Parameters<typeof toRichText>[0]['references'] = []) {
  const logger = recordingLogger();
  return { text: toRichText({ json, references }, logger), warnings: logger.lines.map(({ details }) => details) };
}

test('reads a bare list as well as a root, and drops the editor’s empty lines', () => {
  const children = [holding('paragraph', ''), holding('paragraph', 'Text'), holding('heading-two', ' ')];
  expect(read(children)).toEqual({ text: [paragraph('Text')], warnings: [] });
  expect(read({ children })).toEqual(read(children));
});

test('keeps headings within the second to fourth level', () => {
  const { text } = read(
    ['one', 'two', 'three', 'four', 'five', 'six'].map((level) => holding(`heading-${level}`, 'A')),
  );
  expect(text).toMatchObject([2, 2, 3, 4, 4, 4].map((level) => ({ level })));
});

test('reads text that stands directly in a quote, and what a class wraps', () => {
  expect(read([holding('block-quote', 'Said'), node('class', [holding('paragraph', 'Styled')])]).text).toEqual([
    { type: 'quote', children: [paragraph('Said')] },
    paragraph('Styled'),
  ]);
});

test('reads a table without a head, keeping all lines of a cell', () => {
  const list = node('bulleted-list', [node('list-item', [holding('list-item-child', 'Two')])]);
  const row = node('table_row', [node('table_cell', [holding('paragraph', 'One'), list])]);
  expect(read([node('table', [node('table_body', [row])])]).text).toEqual([
    { type: 'table', head: [], rows: [[['One', '\n', 'Two'].flatMap(line)]] },
  ]);
});

test('turns a link to an entry into a page link', () => {
  const link = holding('link', 'Read', { nodeId: 'p1', nodeType: 'Story' });
  expect(read([node('paragraph', [link])]).text).toEqual([
    { type: 'paragraph', children: [{ type: 'link', link: { kind: 'page', pageId: 'p1' }, children: line('Read') }] },
  ]);
});

test('shows an embedded image', () => {
  const asset = { url: 'https://media.graphassets.com/h', handle: 'h', mimeType: 'image/png', width: 8, height: 6 };
  const { text } = read(
    [holding('embed', '', { nodeId: 'a1', nodeType: 'Asset' })],
    [{ __typename: 'Asset', id: 'a1', alternativeText: 'A press', ...asset }],
  );
  expect(text).toMatchObject([{ type: 'image', image: { url: asset.url, alt: 'A press' } }]);
});

test('logs and skips what it does not know', () => {
  const unknown = [holding('iframe', '', { url: 'https://a.example' }), holding('embed', '', { nodeId: 'gone' }), 7];
  const { text, warnings } = read([...unknown, holding('paragraph', 'Kept')]);
  expect(text).toEqual([paragraph('Kept')]);
  expect(warnings).toMatchObject([{ type: 'iframe' }, { type: 'embed' }, { type: 'malformed' }]);
});

test.each([
  'javascript:alert(1)',
  ' JaVaScRiPt:alert(1)',
  'java\nscript:alert(1)',
  'hard:javascript:alert(1)',
  'data:text/html,x',
  '//elsewhere.example',
  String.raw`/\elsewhere.example`,
])('a link to %j leaves only its text', (href) => {
  const { text, warnings } = read([node('paragraph', [holding('link', 'Click', { href })])]);
  expect(text).toEqual([paragraph('Click')]);
  expect(warnings).toEqual([{ address: href.trim() }]);
});

test('any tree of nodes gives rich text', () => {
  const types = [
    'paragraph',
    'link',
    'table',
    'table_row',
    'bulleted-list',
    'image',
    'embed',
    'heading-one',
    'code-block',
  ];
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.record({ text: fc.jsonValue({ maxDepth: 0 }) }),
      fc.record({
        type: fc.constantFrom(...types),
        href: fc.string(),
        children: fc.array(tie('tree'), { maxLength: 3 }),
      }),
    ),
  }));
  fc.assert(
    fc.property(fc.array(tree), (json) => {
      expect(read(json).text).toBeInstanceOf(Array);
    }),
  );
});
