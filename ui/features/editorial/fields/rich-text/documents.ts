import type { JSONContent } from '@tiptap/core';
import type { Inline, Line, Mark, RichNode, RichText, TextRun } from '~/domain/content/blocks/rich-text';
import { isSame } from '~/domain/editorial/fields/editor-fields';
import type { Image } from '~/domain/media/image';
import type { Link } from '~/domain/sites/addresses/link';

// Between the stored tree and the editor library's document. The library's marks have our names.

const MARKS: readonly Mark[] = ['bold', 'italic', 'underline', 'code'];

export function documentOf(text: RichText): JSONContent {
  return { type: 'doc', content: blocksOf(text) };
}

const paragraphOf = (line: Line): JSONContent => ({ type: 'paragraph', content: inlinesOf(line) });
const blocksOf = (text: RichText): JSONContent[] => (text.length > 0 ? text.map(blockOf) : [paragraphOf([])]);

function blockOf(node: RichNode): JSONContent {
  switch (node.type) {
    case 'paragraph':
      return paragraphOf(node.children);
    case 'heading':
      return { type: 'heading', attrs: { level: node.level }, content: inlinesOf(node.children) };
    case 'list':
      return {
        ...(node.ordered ? { type: 'orderedList', attrs: { start: node.start ?? 1 } } : { type: 'bulletList' }),
        content: node.items.map((item) => ({
          type: 'listItem',
          content: [...(item[0]?.type === 'paragraph' ? [] : [paragraphOf([])]), ...item.map(blockOf)],
        })),
      };
    case 'quote':
      return { type: 'blockquote', content: blocksOf(node.children) };
    case 'code':
      return { type: 'codeBlock', content: node.text ? [{ type: 'text', text: node.text }] : [] };
    case 'image':
      return { type: 'picture', attrs: { image: node.image } };
    case 'table':
      return {
        type: 'table',
        content: [node.head, ...node.rows].map((row, index) => ({
          type: 'tableRow',
          content: row.map((cell) => ({
            type: index === 0 ? 'tableHeader' : 'tableCell',
            content: [paragraphOf(cell)],
          })),
        })),
      };
  }
}

function inlinesOf(line: Line, link?: Link): JSONContent[] {
  return line.flatMap((inline): JSONContent[] => {
    if (inline.type === 'link') {
      return inline.children.length > 0
        ? inlinesOf(inline.children, inline.link)
        : [{ type: 'namedLink', attrs: { link: inline.link } }];
    }
    const marks = [
      ...(link ? [{ type: 'link', attrs: { link } }] : []),
      ...(inline.marks ?? []).map((type) => ({ type })),
    ];
    return inline.text
      .split(/(\n)/)
      .filter(Boolean)
      .map((text) => (text === '\n' ? { type: 'hardBreak', marks } : { type: 'text', text, marks }));
  });
}

/** Empty paragraphs and headings are left out: they are where the cursor stood, not content. */
export function richTextOf({ content = [] }: JSONContent): RichText {
  return content.flatMap((node): RichNode[] => {
    const { type, attrs = {}, content: parts = [] } = node;
    switch (type) {
      case 'bulletList':
      case 'orderedList': {
        const start = Number(attrs['start'] ?? 1);
        return [
          {
            type: 'list',
            ordered: type === 'orderedList',
            ...(start !== 1 && { start }),
            items: parts.map(richTextOf),
          },
        ];
      }
      case 'blockquote':
        return [{ type: 'quote', children: richTextOf(node) }];
      case 'codeBlock':
        return [{ type: 'code', text: parts.map(({ text }) => text).join('') }];
      case 'picture':
        return [{ type: 'image', image: attrs['image'] as Image }];
      case 'table': {
        const [head = [], ...rows] = parts.map((row) => (row.content ?? []).map(cellOf));
        return [{ type: 'table', head, rows }];
      }
      default: {
        const children = lineOf(parts);
        if (children.length === 0) return [];
        return [
          type === 'heading' ? { type, level: attrs['level'] as 2 | 3 | 4, children } : { type: 'paragraph', children },
        ];
      }
    }
  });
}

function cellOf({ content = [] }: JSONContent): Line {
  const paragraphs = content.map((paragraph) => paragraph.content ?? []).filter((inlines) => inlines.length > 0);
  return lineOf(paragraphs.flatMap((inlines, index) => [...(index > 0 ? [{ type: 'hardBreak' }] : []), ...inlines]));
}

function withRun<Other extends Inline>(line: readonly Other[], run: TextRun): (Other | TextRun)[] {
  const last: Inline | undefined = line.at(-1);
  return last?.type === 'text' && isSame(last.marks, run.marks)
    ? [...line.slice(0, -1), { ...last, text: last.text + run.text }]
    : [...line, run];
}

function lineOf(nodes: readonly JSONContent[]): Line {
  return nodes.reduce<Line>((line, { type, attrs, text = '\n', marks: given = [] }) => {
    if (type === 'namedLink') return [...line, { type: 'link', link: attrs?.['link'] as Link, children: [] }];
    const marks = MARKS.filter((mark) => given.some((one) => one.type === mark));
    const run: TextRun = { type: 'text', text, ...(marks.length > 0 && { marks }) };
    const link = given.find((mark) => mark.type === 'link')?.attrs?.['link'] as Link | undefined;
    if (!link) return withRun(line, run);
    const last = line.at(-1);
    return last?.type === 'link' && last.children.length > 0 && isSame(last.link, link)
      ? [...line.slice(0, -1), { ...last, children: withRun(last.children, run) }]
      : [...line, { type: 'link', link, children: [run] }];
  }, []);
}
