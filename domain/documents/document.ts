import { modelKey } from '~/domain/machines/machine';
import { countingKey, type Coverage, type Plate } from '~/domain/machines/serials';
import type { Language } from '~/domain/shared/language';
import type { ListQuery } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';

/** In the order of a record. A `manual` has not been said to be the instructions. */
export const DOCUMENT_KINDS = [
  'instructions',
  'declaration',
  'manual',
  'wiringDiagram',
  'dataSheet',
  'software',
  'other',
] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** Each also reads what those before it do. */
export const AUDIENCES = ['public', 'customer', 'staff'] as const;
export type Audience = (typeof AUDIENCES)[number];

export interface KeptFile {
  /** In the file store. */
  readonly key: string;
  /** SHA-256, in hexadecimal digits. */
  readonly checksum: string;
  readonly fileName: string;
  readonly size: number;
}

/** One revision. Its id follows from what it is and from its file, so neither can change. */
export interface MachineDocument extends Coverage {
  readonly id: string;
  readonly kind: DocumentKind;
  readonly title: string;
  readonly language: Language;
  readonly revision: string;
  readonly audience: Audience;
  readonly file: KeptFile;
  readonly publishedOn: string;
  /** Counts up, and orders the revisions of one day that have no name. */
  readonly sequence: number;
  /** The reason. */
  readonly withdrawnFor?: string;
}

export interface DocumentQuery extends Pick<ListQuery<string>, 'text' | 'page'> {
  readonly kind?: DocumentKind;
  readonly audience?: Audience;
}

export interface DocumentStore {
  /** At least all that cover it. */
  near(plate: Plate): Promise<MachineDocument[]>;
  /** Some that are public, and for only a part of the model's machines. */
  samplesOf(model: string): Promise<MachineDocument[]>;
  publicModels(): Promise<string[]>;
  hasPublicFile(checksumStart: string): Promise<boolean>;
  byId(id: string): Promise<MachineDocument | undefined>;
  search(query: DocumentQuery): Promise<Paged<MachineDocument>>;
  all(): Promise<MachineDocument[]>;
  change(saved: readonly MachineDocument[], removedIds?: readonly string[]): Promise<void>;
}

/** Equal for the revisions of one document. */
export function seriesOf({ model, kind, title, language }: Omit<MachineDocument, 'id' | 'sequence'>): string {
  return JSON.stringify([modelKey(model), kind, title.toLowerCase(), language]);
}

/** As much of a checksum as the media library's addresses hold. */
export const CHECKSUM_START = 32;
const ID_LENGTH = 24;

export function idOf(document: Omit<MachineDocument, 'id' | 'sequence'>, checksumOf: (text: string) => string): string {
  const { revision, file } = document;
  return checksumOf(seriesOf(document) + revision + file.checksum.slice(0, CHECKSUM_START)).slice(0, ID_LENGTH);
}

export function oldestFirst(a: MachineDocument, b: MachineDocument): number {
  const [one = '', other = ''] = [a, b].map(({ publishedOn, revision }) => publishedOn + countingKey(revision));
  return one === other ? a.sequence - b.sequence : one < other ? -1 : 1;
}

export function isOpenTo({ audience, withdrawnFor }: MachineDocument, reader: Audience): boolean {
  return withdrawnFor === undefined && AUDIENCES.indexOf(audience) <= AUDIENCES.indexOf(reader);
}

export function nameOf({ model, title, language, revision }: MachineDocument): string {
  return `${model}, ${title} (${[language, revision].filter(Boolean).join(', ')})`;
}
