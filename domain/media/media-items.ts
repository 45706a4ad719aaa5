import type { Timestamp } from '../shared/clock';
import type { Language, Localized } from '../shared/language';
import type { Paged } from '../shared/paging';
import type { Result } from '../shared/result';
import type { Focus, Image } from './image';
import type { PreparedMedia } from './media';

export const MEDIA_KINDS = ['picture', 'video', 'document'] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

export const LARGEST_MEDIUM_BYTES = 50 * 2 ** 20;

export const MEDIA_EXTENSIONS: Readonly<Record<MediaKind, readonly string[]>> = {
  picture: ['jpg', 'jpeg', 'png', 'webp', 'avif', 'gif', 'svg'],
  video: ['mp4', 'webm'],
  document: ['pdf', 'docx', 'xlsx', 'pptx', 'zip'],
};

/** What staff say of a file. A picture takes both with it to where it is used. */
export interface MediaDescription {
  readonly alt: Localized<string>;
  readonly focus?: Focus;
}

/** A file in the media library. */
export interface MediaItem extends MediaDescription {
  readonly url: string;
  readonly fileName: string;
  readonly kind: MediaKind;
  readonly image?: Omit<Image, 'alt'>;
  /** Uploaded or described by staff, so that the content alone would not bring it back. */
  readonly isCurated: boolean;
  readonly addedBy?: string;
  readonly addedAt?: Timestamp;
}

export interface MediaQuery {
  readonly text: string;
  readonly kind?: MediaKind;
  readonly addedBy?: string;
  /** With `addedBy`: also what the content shows to all by then. */
  readonly orPublicBy?: Timestamp;
  readonly page: number;
}

export const MEDIA_PAGE_SIZE = 24;

export interface MediaItems {
  /** The newest uploads first, then by name. */
  search(query: MediaQuery): Promise<Paged<MediaItem>>;
  find(urls: readonly string[]): Promise<MediaItem[]>;
  curated(): Promise<MediaItem[]>;
  save(item: MediaItem): Promise<void>;
  /** Leaves those alone that it has. */
  addMissing(items: readonly MediaItem[]): Promise<void>;
  remove(url: string): Promise<void>;
}

export type UploadFault = 'empty' | 'tooLarge' | 'wrongKind' | 'damaged';

/** Checks that a file is what its name says, and gives its bytes without where and with what it was taken. */
export type AdmitUpload = (fileName: string, bytes: Uint8Array) => Promise<Result<Uint8Array, UploadFault>>;

export function extensionOfName(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}

export function kindOfName(fileName: string): MediaKind | undefined {
  return MEDIA_KINDS.find((kind) => MEDIA_EXTENSIONS[kind].includes(extensionOfName(fileName)));
}

/** What can be told before a byte is sent. */
export function faultOfUpload(fileName: string, size: number): UploadFault | undefined {
  if (!kindOfName(fileName)) return 'wrongKind';
  if (size > LARGEST_MEDIUM_BYTES) return 'tooLarge';
  return size === 0 ? 'empty' : undefined;
}

export function itemOf({ file: { url, fileName, mimeType }, image }: Omit<PreparedMedia, 'save'>): MediaItem {
  const kind = image ? 'picture' : mimeType.startsWith('video/') ? 'video' : 'document';
  return { url, fileName, kind, image, alt: {}, isCurated: true };
}

export function imageOf({ url, image, alt, focus }: MediaItem, language: Language): Image {
  return { url, ...image, alt: alt[language] ?? '', ...(focus && { focus }) };
}

export function fileNameOf(url: string): string {
  const name =
    url
      .replace(/[?#].*/s, '')
      .split('/')
      .at(-1) ?? '';
  return new URLSearchParams(`name=${name.replaceAll(/[+&]/g, encodeURIComponent)}`).get('name') ?? name;
}

/** The addresses of the library's files, wherever they stand as a value. */
export function mediaUrlsIn(data: unknown): string[] {
  return [...new Set(JSON.stringify(data).match(/(?<=")\/media\/[\da-f]{32}\/[^"/\\]+(?=")/g))];
}
