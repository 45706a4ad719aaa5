import type { Language } from '~/domain/shared/language';
import type { Problem } from '~/domain/transfer/import-report';
import { languageOfTag } from '../admit-page';
import type { Code, Phrase, Token } from '../phrase';
import type { OutgoingPage, ReturnedPage } from '../translation-files';
import type { TextEdit, TextEntry } from './own-texts';
import type { ReadTexts } from './text-sheets';

/** What an XLIFF file of interface texts has in place of a page's id. */
const ORIGINAL = 'interface-texts';

const LITERAL = /(\{\{\w+\}\}|<\/?\w+>|\n)/;

/** A tag's id says what it stands for, so that a file can be read whatever became of its source since. */
function idOf(literal: string): string {
  if (literal === '\n') return 'break';
  const name = literal.replaceAll(/\W/g, '');
  return `${literal.startsWith('{') ? 'value' : literal.startsWith('</') ? 'end' : 'start'}-${name}`;
}

function literalOf(id: string): string {
  const [, kind, name] = /^(\w+)(?:-(\w+))?/.exec(id) ?? [];
  if (kind === 'break') return '\n';
  return kind === 'start' ? `<${name}>` : kind === 'end' ? `</${name}>` : `{{${name ?? id}}}`;
}

function phraseOf(wording: string): Phrase {
  const codes = new Map<string, Code>();
  const tokens = wording.split(LITERAL).flatMap((text, index): Token[] => {
    if (index % 2 === 0) return text === '' ? [] : [{ type: 'text', text }];
    let id = idOf(text);
    for (let number = 2; codes.has(id); number++) id = `${idOf(text)}.${number}`;
    codes.set(id, { kind: 'literal', text });
    return [{ type: 'standalone', id }];
  });
  return { tokens, codes };
}

function wordingOf(tokens: readonly Token[]): string {
  return tokens
    .map((token) => (token.type === 'text' ? token.text : token.type === 'close' ? '' : literalOf(token.id)))
    .join('');
}

export function textUnits(
  entries: readonly TextEntry[],
  sourceLanguage: Language,
  targetLanguage: Language,
): OutgoingPage {
  const units = entries.map(({ key, source, given, own = given }) => ({
    id: key,
    place: key,
    source: phraseOf(source),
    target: own === undefined ? undefined : phraseOf(own),
  }));
  return { pageId: ORIGINAL, sourceLanguage, targetLanguage, units };
}

export function readTextUnits(files: readonly ReturnedPage[]): ReadTexts {
  const errors: Problem[] = [];
  const edits = files.flatMap(({ fileName: file, pageId, targetTag, units }): TextEdit[] => {
    const language = languageOfTag(targetTag);
    if (pageId !== ORIGINAL)
      errors.push({ file, cause: `it holds "${pageId}", not interface texts; pages go to "import xliff"` });
    else if (!language) errors.push({ file, cause: `its target language "${targetTag}" is not one of ISO 639-1` });
    if (pageId !== ORIGINAL || !language) return [];
    return units.flatMap(({ id: key, source, target = [], mayBeUntouched }) => {
      const text = wordingOf(target);
      const isUntranslated = text.trim() === '' || (mayBeUntouched && text === wordingOf(source));
      return isUntranslated ? [] : [{ language, key, text, place: { file } }];
    });
  });
  return { edits, errors, notices: [] };
}
