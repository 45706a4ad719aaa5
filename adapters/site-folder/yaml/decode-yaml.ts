import type { z } from 'zod';
import { bestLanguage, mapLocalized, type LanguagePreference, type Localized } from '~/domain/shared/language';
import type { ContentReading, Reading } from '../files/reading';
import { childOf, isByLanguage, isRecord, splitLanguages } from './by-language';
import { parseYaml, type YamlSource } from './parse-yaml';

export async function readYamlFile(file: string, reading: Reading): Promise<YamlSource | undefined> {
  const text = await reading.text(file);
  return text === undefined ? undefined : parseYaml({ file, text }, reading);
}

export function decode<Value>(
  format: z.ZodType<Value>,
  source: YamlSource,
  reading: Pick<Reading, 'report'>,
): Value | undefined {
  const result = format.safeParse(source.value ?? {}, { error: wordingOf });
  for (const issue of result.error?.issues ?? []) {
    const keys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const name = issue.path.findLast((step) => typeof step === 'string');
    reading.report({
      file: source.file,
      line: source.lineOf([...issue.path, ...keys]),
      cause: name === undefined ? issue.message : `${name}: ${issue.message}`,
    });
  }
  return result.data;
}

/** Decodes once for each language that the source names. */
export function decodeByLanguage<Value>(
  format: z.ZodType<Value>,
  source: YamlSource,
  reading: ContentReading,
): Localized<Value> | undefined {
  const { fallbackLanguage } = reading;
  const versions = mapLocalized(splitLanguages(source.value ?? {}, fallbackLanguage), (value, language) => {
    const lineOf: YamlSource['lineOf'] = (path) =>
      source.lineOf(writtenPath(source.value, path, { language, fallbackLanguage }));
    return decode(format, { file: source.file, value, lineOf }, reading);
  });
  return Object.values<unknown>(versions).includes(undefined) ? undefined : mapLocalized(versions, (value) => value);
}

function writtenPath(written: unknown, path: readonly PropertyKey[], wanted: LanguagePreference): PropertyKey[] {
  const [step, ...rest] = isByLanguage(written) ? [bestLanguage(written, wanted) ?? wanted.language, ...path] : path;
  return step === undefined ? [] : [step, ...writtenPath(childOf(written, step), rest, wanted)];
}

/** Each entry of a file that holds a list, as a source of its own. */
export function entriesOf(source: YamlSource, reading: Reading): YamlSource[] {
  const { file, value = [] } = source;
  if (Array.isArray(value)) {
    return value.map((entry, index) => ({ file, value: entry, lineOf: (path) => source.lineOf([index, ...path]) }));
  }
  reading.report({ file, line: source.lineOf([]), cause: 'expected a list, each entry starting with "- "' });
  return [];
}

const SHAPES: Readonly<Record<string, string>> = {
  string: 'a text',
  array: 'a list',
  object: 'keys with values, as in "title: Welcome"',
};

function wordingOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'unrecognized_keys':
      return `unknown ${issue.keys.length === 1 ? 'key' : 'keys'} "${issue.keys.join('", "')}"${commaHint(issue.input)}`;
    case 'invalid_value':
      return `expected one of ${issue.values.join(', ')}, not ${JSON.stringify(issue.input)}`;
    case 'invalid_type':
      return `expected ${SHAPES[issue.expected] ?? issue.expected}${foundKeys(issue.input)}`;
    default:
      return undefined;
  }
}

/** In `{ alt: Hall, at night }` the comma starts another key, which has no value. */
function commaHint(input: unknown): string {
  return isRecord(input) && Object.values(input).includes(null) ? '; inside { }, a text with a comma needs quotes' : '';
}

function foundKeys(input: unknown): string {
  return isRecord(input) ? `, but found the keys "${Object.keys(input).join('", "')}"${commaHint(input)}` : '';
}
