import type { BlockContent, PhrasingContent, TableRow } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import { cjkFriendlyToMarkdown } from 'mdast-util-to-markdown-cjk-friendly';
import type { Line, RichNode, RichText, TextRun } from '~/domain/content/blocks/rich-text';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { targetOf } from '~/domain/sites/addresses/link-target';
import { folderText } from '../files/folder-text';
import { parseMarkdown } from './parse-markdown';
import { richTextOf } from './read-prose';

/** Nothing if Markdown cannot say exactly this. Reading it back is the only sure way to know. */
export function faithfulMarkdown(text: RichText): string | undefined {
  const written = toMarkdown(
    { type: 'root', children: text.map(blockOf) },
    { bullet: '-', extensions: [gfmTableToMarkdown(), cjkFriendlyToMarkdown()] },
  );
  const saved = folderText(new TextEncoder().encode(written));
  if (!saved.ok) return undefined;
  const markdown = parseMarkdown(saved.value, () => undefined);
  return canonicalJson(richTextOf(markdown.nodes, markdown)) === canonicalJson(text) ? written : undefined;
}

function blockOf(node: RichNode): BlockContent {
  switch (node.type) {
    case 'paragraph':
      return { type: 'paragraph', children: phrasingOf(node.children) };
    case 'heading':
      return { type: 'heading', depth: node.level, children: phrasingOf(node.children) };
    case 'list':
      return {
        type: 'list',
        ordered: node.ordered,
        start: node.start,
        spread: false,
        children: node.items.map((item) => ({ type: 'listItem', children: item.map(blockOf) })),
      };
    case 'quote':
      return { type: 'blockquote', children: node.children.map(blockOf) };
    case 'code':
      return { type: 'code', value: node.text };
    case 'image':
      return { type: 'paragraph', children: [{ type: 'image', url: node.image.url, alt: node.image.alt }] };
    case 'table':
      return { type: 'table', children: [node.head, ...node.rows].map(rowOf) };
  }
}

function rowOf(cells: readonly Line[]): TableRow {
  return { type: 'tableRow', children: cells.map((cell) => ({ type: 'tableCell', children: phrasingOf(cell) })) };
}

function phrasingOf(line: Line): PhrasingContent[] {
  return line.flatMap((inline): PhrasingContent[] =>
    inline.type === 'text'
      ? markedUp(inline)
      : [{ type: 'link', url: targetOf(inline.link), children: phrasingOf(inline.children) }],
  );
}

function markedUp({ text, marks = [] }: TextRun): PhrasingContent[] {
  const words = marks.includes('code') ? [{ type: 'inlineCode' as const, value: text }] : withBreaks(text);
  const slanted: PhrasingContent[] = marks.includes('italic') ? [{ type: 'emphasis', children: words }] : words;
  return marks.includes('bold') ? [{ type: 'strong', children: slanted }] : slanted;
}

function withBreaks(text: string): PhrasingContent[] {
  return text
    .split(/(\n)/)
    .filter((value) => value !== '')
    .map((value) => (value === '\n' ? { type: 'break' } : { type: 'text', value }));
}
