import type { Code, Phrase } from '~/domain/translation/phrase';
import { SLUG_PLACE } from '~/domain/translation/segments';
import type { OutgoingPage, OutgoingUnit, XliffVersion } from '~/domain/translation/translation-files';

type Attributes = Readonly<Record<string, string | undefined>>;

export interface LanguageTags {
  readonly source: string;
  readonly target: string;
}

interface Dialect {
  readonly pairedTag: string;
  readonly standaloneTag: string;
  /** Tells the translator what a tag stands for. */
  describe(code: Code): Attributes;
  unit(unit: OutgoingUnit, source: string, target: string | undefined, notes: readonly string[]): string;
  document(files: readonly { pageId: string; units: readonly string[] }[], tags: LanguageTags): string;
}

const CTYPES = { bold: 'bold', italic: 'italic', underline: 'underlined', code: 'x-code' };

const DIALECTS: Readonly<Record<XliffVersion, Dialect>> = {
  '1.2': {
    pairedTag: 'g',
    standaloneTag: 'x',
    describe(code) {
      if (code.kind === 'literal') return code.text === '\n' ? { ctype: 'lb' } : { 'equiv-text': code.text };
      return { ctype: code.kind === 'link' ? 'link' : code.marks.map((mark) => CTYPES[mark])[0] };
    },
    unit: ({ id, place }, source, target, notes) =>
      block('trans-unit', { id, resname: place, 'xml:space': 'preserve' }, [
        `<source>${source}</source>`,
        ...(target === undefined ? [] : [`<target state="translated">${target}</target>`]),
        ...notes,
      ]),
    document: (files, { source, target }) =>
      block(
        'xliff',
        { xmlns: 'urn:oasis:names:tc:xliff:document:1.2', version: '1.2' },
        files.map(({ pageId, units }) =>
          block(
            'file',
            { original: pageId, datatype: 'plaintext', 'source-language': source, 'target-language': target },
            [block('body', {}, units)],
          ),
        ),
      ),
  },
  '2.0': {
    pairedTag: 'pc',
    standaloneTag: 'ph',
    describe(code) {
      if (code.kind !== 'literal') return { type: code.kind === 'link' ? 'link' : 'fmt' };
      return code.text === '\n' ? { type: 'fmt', subType: 'xlf:lb' } : { disp: code.text, equiv: code.text };
    },
    unit: ({ id, place }, source, target, notes) =>
      block('unit', { id, name: place, 'xml:space': 'preserve' }, [
        ...(notes.length > 0 ? [block('notes', {}, notes)] : []),
        target === undefined
          ? block('segment', {}, [`<source>${source}</source>`])
          : block('segment', { state: 'translated' }, [`<source>${source}</source>`, `<target>${target}</target>`]),
      ]),
    document: (files, { source, target }) =>
      block(
        'xliff',
        { xmlns: 'urn:oasis:names:tc:xliff:document:2.0', version: '2.0', srcLang: source, trgLang: target },
        files.map(({ pageId, units }) => block('file', { id: pageId, original: pageId }, units)),
      ),
  },
};

export function writeXliff(pages: readonly OutgoingPage[], tags: LanguageTags, version: XliffVersion): string {
  const dialect = DIALECTS[version];
  const files = pages.map(({ pageId, units }) => ({
    pageId,
    units: units.map((unit) =>
      dialect.unit(unit, inlineOf(unit.source, dialect), unit.target && inlineOf(unit.target, dialect), notesOn(unit)),
    ),
  }));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${dialect.document(files, tags)}\n`;
}

function notesOn({ place, presentTranslation }: OutgoingUnit): string[] {
  return [
    ...(place === SLUG_PLACE ? ["Part of the page's address: lower-case words, joined by hyphens."] : []),
    ...(presentTranslation === undefined ? [] : [`Present translation: ${presentTranslation}`]),
  ].map((note) => `<note>${escape(note)}</note>`);
}

function inlineOf({ tokens, codes }: Phrase, dialect: Dialect): string {
  const written = tokens.map((token) => {
    if (token.type === 'text') return escape(token.text);
    if (token.type === 'close') return `</${dialect.pairedTag}>`;
    const code = codes.get(token.id);
    const attributes = attributesOf({ id: token.id, ...(code && dialect.describe(code)) });
    return token.type === 'open' ? `<${dialect.pairedTag}${attributes}>` : `<${dialect.standaloneTag}${attributes}/>`;
  });
  return written.join('');
}

/** Indents by line, which is safe because no content holds a line break. */
function block(name: string, attributes: Attributes, children: readonly string[]): string {
  const lines = children.flatMap((child) => child.split('\n')).map((line) => `  ${line}`);
  return [`<${name}${attributesOf(attributes)}>`, ...lines, `</${name}>`].join('\n');
}

function attributesOf(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escape(value).replaceAll('"', '&quot;')}"`))
    .join('');
}

function escape(text: string): string {
  return text
    .replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
