import type { MediaFile } from '~/domain/media/media';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';

/** A file in one language. Its `url` is the source's own and is never sent to a visitor. */
export interface DownloadFile extends MediaFile {
  readonly slug: string;
  readonly language: Language;
  readonly name: string;
  /** A file of a protected or unpublished page is open only to those who may see that page. */
  readonly protectedBy?: string;
  /** A whitepaper is released only by the expiring link that its form sends. */
  readonly gated: boolean;
  /** Only the draft of a published page or a coming news item offers it, so only editors get it. */
  readonly draftOnly?: true;
  /** The date of the first news item that links it. From then on, `protectedBy` and `draftOnly` no longer hold. */
  readonly publicFrom?: Timestamp;
  /** No page offers it, and only editors get it: it was guarded when the last one did. `false` is its author's release. */
  readonly withheld?: boolean;
  /** The sites that a withheld file belongs to: those that offered it last, or those of whoever added it. */
  readonly siteIds?: readonly string[];
}

export interface DownloadLink {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly locale: Language;
  readonly extension: string;
}

export function isForEditorsOnly({ draftOnly, withheld }: DownloadFile): boolean {
  return draftOnly === true || withheld === true;
}

function extensionOf(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}

/** Left to itself, a PDF opens in the browser and anything else is saved. */
export function downloadLinkOf(
  file: DownloadFile,
  fallbackLanguage: Language,
  mode: 'auto' | 'download' = 'auto',
): DownloadLink {
  const extension = extensionOf(file.fileName);
  const query = new URLSearchParams();
  if (file.language !== fallbackLanguage) query.set('l', file.language);
  if (mode === 'download' || extension !== 'pdf') query.set('dl', 'true');
  const url = `/file/${encodeURIComponent(file.slug)}${query.size > 0 ? `?${query.toString()}` : ''}`;
  return { name: file.name, url, size: file.size, locale: file.language, extension };
}
