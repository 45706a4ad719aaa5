import { getSchema } from '@tiptap/core';
import { expect, it } from 'vitest';
import type { RichText, TextRun } from '~/domain/content/blocks/rich-text';
import { documentOf, richTextOf } from '~/ui/features/editorial/fields/rich-text/documents';
import { EXTENSIONS } from '~/ui/features/editorial/fields/rich-text/extensions';
import { linkFromTyped } from '~/ui/features/editorial/fields/typed-link';
import { wordChanges } from '~/ui/features/editorial/reviews/word-changes';

const run = (text: string, ...marks: NonNullable<TextRun['marks']>): TextRun => ({
  type: 'text',
  text,
  ...(marks.length > 0 && { marks }),
});
const paragraph = { type: 'paragraph', children: [run('two\nlines'), run('strong', 'bold', 'underline')] } as const;
const link = { kind: 'page', pageId: 'about', openInNewTab: true } as const;

it("every kind of rich text passes through the editor's own schema unchanged", () => {
  const text: RichText = [
    { type: 'heading', level: 3, children: [run('Title')] },
    {
      type: 'paragraph',
      children: [
        { type: 'link', link, children: [run('see '), run('this', 'italic')] },
        { type: 'link', link, children: [] },
        run('x', 'code'),
      ],
    },
    {
      type: 'list',
      ordered: true,
      start: 4,
      items: [[paragraph], [{ type: 'list', ordered: false, items: [[paragraph]] }], []],
    },
    { type: 'quote', children: [paragraph] },
    { type: 'code', text: 'a\n b' },
    { type: 'image', image: { url: '/media/a.png', alt: 'A', focus: { x: 1, y: 2 } } },
    { type: 'table', head: [[], [run('B')]], rows: [[paragraph.children, []]] },
  ];
  const document = getSchema(EXTENSIONS).nodeFromJSON(documentOf(text));
  document.check();
  expect(richTextOf(document.toJSON())).toEqual(text);
});

it.each([
  [' www.example.org/a ', { kind: 'external', url: 'https://www.example.org/a' }],
  ['sales@example.org', { kind: 'external', url: 'mailto:sales@example.org' }],
  ['+41 41 555 01 01', { kind: 'external', url: 'tel:+41415550101' }],
  ['/products', { kind: 'path', path: '/products' }],
  ['javascript:alert(1)', undefined],
  ['our products', undefined],
])('the typed address %s', (typed, expected) => {
  expect(linkFromTyped(typed)).toEqual(expected);
});

it('a difference reads as whole phrases', () => {
  expect(wordChanges('Builders since 1968 here', 'Builders for 56 years here')).toEqual([
    'Builders ',
    { removed: 'since 1968 ', added: 'for 56 years ' },
    'here',
  ]);
});
