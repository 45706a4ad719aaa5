import type { Image, ImageReference, Link, LinkReference, PhrasingContent } from 'mdast';
import type { Inline, Line, Mark, TextRun } from '~/domain/content/blocks/rich-text';
import { parseTarget } from '~/domain/sites/addresses/link-target';
import type { Markdown } from './parse-markdown';

const MARK_ORDER: readonly Mark[] = ['bold', 'italic', 'code'];
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u30ff\uff00-\uffef]`;
const WRAP_IN_UNSPACED_TEXT = new RegExp(String.raw`(?<=${UNSPACED})\n(?=${UNSPACED})`, 'gu');

export function lineFrom(nodes: readonly PhrasingContent[], markdown: Markdown, marks: readonly Mark[] = []): Line {
  const line: Inline[] = [];
  for (const inline of nodes.flatMap((node) => inlinesOf(node, markdown, marks))) {
    const last = line.at(-1);
    if (inline.type === 'text' && last?.type === 'text' && last.marks?.join() === inline.marks?.join()) {
      line.splice(-1, 1, { ...last, text: last.text + inline.text });
    } else {
      line.push(inline);
    }
  }
  return line;
}

function inlinesOf(node: PhrasingContent, markdown: Markdown, marks: readonly Mark[]): Line {
  switch (node.type) {
    case 'text':
      return [runOf(node.value.replaceAll(WRAP_IN_UNSPACED_TEXT, '').replaceAll('\n', ' '), marks)];
    case 'break':
      return [runOf('\n', marks)];
    case 'inlineCode':
      return [runOf(node.value.replaceAll('\n', ' '), [...marks, 'code'])];
    case 'strong':
      return lineFrom(node.children, markdown, [...marks, 'bold']);
    case 'emphasis':
      return lineFrom(node.children, markdown, [...marks, 'italic']);
    case 'link':
    case 'linkReference': {
      const children = lineFrom(node.children, markdown, marks).flatMap(runsOf);
      const link = parseTarget(addressOf(node, markdown));
      if (!link.ok) markdown.complainAbout(node, link.error);
      return link.ok ? [{ type: 'link', link: link.value, children }] : children;
    }
    default:
      markdown.complainAbout(node, 'an image must stand in a paragraph of its own');
      return [];
  }
}

export function addressOf(node: Link | LinkReference | Image | ImageReference, { definitions }: Markdown): string {
  return 'url' in node ? node.url : (definitions.get(node.identifier) ?? '');
}

function runOf(text: string, marks: readonly Mark[]): TextRun {
  return { type: 'text', text, ...(marks.length > 0 && { marks: MARK_ORDER.filter((mark) => marks.includes(mark)) }) };
}

function runsOf(inline: Inline): readonly TextRun[] {
  return inline.type === 'text' ? [inline] : inline.children;
}
