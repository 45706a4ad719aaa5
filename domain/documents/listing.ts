import { covers, type Plate } from '~/domain/machines/serials';
import { groupedBy } from '~/domain/shared/grouped-by';
import type { LanguagePreference } from '~/domain/shared/language';
import {
  DOCUMENT_KINDS,
  isOpenTo,
  oldestFirst,
  seriesOf,
  type Audience,
  type KeptFile,
  type MachineDocument,
} from './document';

/** Without the serial numbers that it is for, which would tell of other machines. */
export interface Revision extends Pick<MachineDocument, 'id' | 'revision' | 'publishedOn' | 'audience'> {
  readonly fileName: string;
  readonly size: number;
  readonly checksum: string;
}

export interface ListedDocument extends Revision, Pick<MachineDocument, 'kind' | 'title' | 'language'> {
  /** Those that it supersedes, the newest first. */
  readonly earlier: readonly Revision[];
}

export function revisionOf({ id, revision, publishedOn, audience, file }: MachineDocument): Revision {
  return { id, revision, publishedOn, audience, fileName: file.fileName, size: file.size, checksum: file.checksum };
}

/** The reader's language first, then the fallback language. */
export function languageRank(language: string, wanted: LanguagePreference): number {
  return -[wanted.fallbackLanguage, wanted.language].findLastIndex((one) => one === language);
}

/** The revisions of each document, the newest first. One supersedes another only for the machines that both are for. */
export function seriesFor(near: readonly MachineDocument[], plate: Plate, reader: Audience): MachineDocument[][] {
  const fitting = near.filter((document) => isOpenTo(document, reader) && covers(document, plate));
  return [...groupedBy(fitting.toSorted(oldestFirst).toReversed(), seriesOf).values()];
}

export function listingOf(series: readonly MachineDocument[][], wanted: LanguagePreference): ListedDocument[] {
  return series
    .flatMap(([current, ...earlier]) => {
      if (!current) return [];
      const { kind, title, language } = current;
      return { ...revisionOf(current), kind, title, language, earlier: earlier.map(revisionOf) };
    })
    .toSorted(
      (a, b) =>
        languageRank(a.language, wanted) - languageRank(b.language, wanted) ||
        a.language.localeCompare(b.language, 'en') ||
        DOCUMENT_KINDS.indexOf(a.kind) - DOCUMENT_KINDS.indexOf(b.kind) ||
        a.title.localeCompare(b.title, wanted.language),
    );
}

export interface BundledFile extends KeptFile {
  readonly path: string;
  readonly publishedOn: string;
}

/** The current revisions, by language. Two files of one name must not unpack onto each other. */
export function bundleOf(series: readonly MachineDocument[][]): BundledFile[] {
  const taken = new Set<string>();
  return series
    .flatMap((revisions) => revisions.slice(0, 1))
    .map(({ id, language, publishedOn, file }) => {
      const usual = `${language}/${file.fileName}`;
      const path = taken.has(usual.toLowerCase()) ? `${language}/${id}/${file.fileName}` : usual;
      taken.add(path.toLowerCase());
      return { ...file, path, publishedOn };
    });
}
