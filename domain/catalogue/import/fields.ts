import { languagesOf, mapLocalized, type Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import { headingIn, MEDIA_HEADINGS, translationsIn, type Heading } from './columns';
import { fileNamesIn, wordingIn } from './linked-cells';
import { referencesIn, type ResolvedMedia } from './media-references';
import type { FileRecord, ImageRecord, Text } from './records';

/** A row of an export: its cells by heading. */
export type Cells = Readonly<Record<string, string>>;

/** What a cell says for the file at an address. */
export type NameFile = (url: string) => string;

/** One property of a record, and its cells. Import and export share it, so they cannot drift apart. */
export interface Field<Value> {
  /** Without their languages. */
  readonly columns: readonly string[];
  /** A column that the sheet lacks leaves the current value. An empty cell clears it. */
  read(row: Row, current: Value, media: ResolvedMedia): Value;
  write(value: Value, nameFile: NameFile): Cells;
}

export function field<Value>(
  heading: Heading,
  empty: Value,
  read: (text: string, media: ResolvedMedia) => Result<Value, string>,
  write: (value: NonNullable<Value>, nameFile: NameFile) => string,
): Field<Value> {
  return {
    columns: [heading],
    read(row, current, media) {
      if (!row.has(heading)) return current;
      const value = row.parse(heading, (text) => {
        const meant = MEDIA_HEADINGS.includes(heading) ? fileNamesIn(row.cell(heading)) : ok(text);
        return meant.ok ? read(meant.value, media) : meant;
      });
      return value ?? empty;
    },
    write: (value, nameFile) => ({ [heading]: value === undefined || value === null ? '' : write(value, nameFile) }),
  };
}

export function plainField(heading: Heading): Field<string | undefined> {
  return field<string | undefined>(heading, undefined, (text) => ok(text), String);
}

export function textField(
  heading: Heading,
  fallbackLanguage: Language,
  read: (text: string) => Result<string, string> = (text) => ok(text),
): Field<Text> {
  const columnIn = (language: Language): string => headingIn(heading, { language, fallbackLanguage });
  return {
    columns: [heading],
    read(row, current) {
      const text: Partial<Record<Language, string>> = { ...current };
      for (const language of [fallbackLanguage, ...translationsIn(row, heading)]) {
        const column = columnIn(language);
        if (row.has(column)) text[language] = row.parse(column, () => read(wordingIn(row.cell(column))));
      }
      return mapLocalized(text, (wording) => wording);
    },
    write: (text) =>
      Object.fromEntries(languagesOf(text).map((language) => [columnIn(language), text[language] ?? ''])),
  };
}

export function fileField(heading: Heading): Field<FileRecord | undefined> {
  const read = (reference: string, media: ResolvedMedia): Result<FileRecord, string> => {
    const medium = media.get(reference);
    return medium.ok ? ok(medium.value.file) : medium;
  };
  return field<FileRecord | undefined>(heading, undefined, read, ({ url }, nameFile) => nameFile(url));
}

function readImage(reference: string, media: ResolvedMedia): Result<ImageRecord, string> {
  const medium = media.get(reference);
  if (!medium.ok) return medium;
  return medium.value.image ? ok(medium.value.image) : fail(`"${reference}" is not an image`);
}

export function imageField(heading: Heading): Field<ImageRecord | undefined> {
  return field<ImageRecord | undefined>(heading, undefined, readImage, ({ url }, nameFile) => nameFile(url));
}

export function imagesField(heading: Heading): Field<readonly ImageRecord[]> {
  const read = (text: string, media: ResolvedMedia): Result<ImageRecord[], string> => {
    const images = referencesIn(text).map((reference) => readImage(reference, media));
    const causes = images.flatMap((image) => (image.ok ? [] : [image.error]));
    return causes.length > 0 ? fail(causes.join('; ')) : ok(images.flatMap((image) => (image.ok ? [image.value] : [])));
  };
  return field<readonly ImageRecord[]>(heading, [], read, (images, nameFile) =>
    images.map(({ url }) => nameFile(url)).join(' | '),
  );
}

/** The fields of one type of row. */
export interface Form<Subject> extends Field<Subject> {
  /** The headings under which two records differ. */
  differences(one: Subject, other: Subject): string[];
}

export function form<Subject, Key extends keyof Subject>(fields: {
  readonly [K in Key]: Field<Subject[K]>;
}): Form<Subject> {
  const keys = Object.keys(fields) as Key[];
  function write(subject: Subject, nameFile: NameFile): Cells {
    return Object.fromEntries(keys.flatMap((key) => Object.entries(fields[key].write(subject[key], nameFile))));
  }
  return {
    write,
    columns: keys.flatMap((key) => fields[key].columns),
    read(row, current, media) {
      const subject = { ...current };
      for (const key of keys) subject[key] = fields[key].read(row, current[key], media);
      return subject;
    },
    differences(one, other) {
      const [before, after] = [write(one, String), write(other, String)];
      return Object.keys({ ...after, ...before }).filter((heading) => before[heading] !== after[heading]);
    },
  };
}
