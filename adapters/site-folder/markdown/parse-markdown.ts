import type { RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { lineAt } from '../files/decode-text';

export type Complain = (line: number, cause: string) => undefined;

export interface Markdown {
  readonly nodes: readonly RootContent[];
  /** The targets of links written as `[text][name]`, by name. */
  readonly definitions: ReadonlyMap<string, string>;
  complainAbout(node: RootContent, cause: string): undefined;
}

const HTML_IS_TEXT = { disable: { null: ['htmlFlow', 'htmlText'] } };

/** The parser's time and stack grow with the depth of nesting, so what no author writes is refused beforehand. */
const TOO_DEEP = /^(?: {0,4}(?:>|[*+-] (?![*+ -]*$)|\d+[.)] )){21}|\[{21}/m;

export function parseMarkdown(text: string, complain: Complain): Markdown {
  const tooDeep = text.search(TOO_DEEP);
  if (tooDeep >= 0) complain(lineAt(text, tooDeep), 'lists, quotations and links may be nested 20 deep at most');

  const { children } = fromMarkdown(tooDeep >= 0 ? '' : text, {
    extensions: [gfmTable(), HTML_IS_TEXT],
    mdastExtensions: [gfmTableFromMarkdown()],
  });
  return {
    nodes: children.filter((node) => node.type !== 'definition'),
    definitions: new Map(children.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url]] : []))),
    complainAbout: (node, cause) => complain(lineOf(node), cause),
  };
}

export function lineOf(node: RootContent): number {
  return node.position?.start.line ?? 1;
}
