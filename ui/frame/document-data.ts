import { createContext, use } from 'react';
import type { ShownPage } from '~/domain/content/pages/pages';
import type { Conventions } from '~/domain/shared/conventions';
import type { Direction, Language } from '~/domain/shared/language';
import type { Company } from '~/ui/http/site-settings';
import type { NamedSegments } from '../http/named-segments';
import type { ShellData } from './shell-data';

export type ErrorPage = Pick<ShownPage, 'title' | 'description' | 'blocks' | 'downloads'>;

/**
 * What stays the same for as long as a document is open. Another site or locale is always a new document,
 * so this is sent once, beside the HTML, and never with a navigation.
 */
export interface DocumentData {
  readonly language: Language;
  /** As in `lang`. */
  readonly localeCode: string;
  readonly direction: Direction;
  /** Only where the language lacks most interface texts: the one that stands in. */
  readonly interfaceLanguage?: Language;
  readonly homePath: string;
  readonly segments: NamedSegments;
  readonly conventions: Conventions;
  readonly company: Company;
  /** The customer area and the staff's screens are hydrated as a whole. A public page only wakes its islands. */
  readonly isApplication: boolean;
  /** Whether analytics may learn of the page. */
  readonly isTrackable: boolean;
  readonly textsUrl: string;
  readonly buildId: string;
  /** Only for a page between the site's header and footer. */
  readonly shell?: ShellData;
  /** Only in a document that is an error. Null if the site has none. */
  readonly errorPage?: ErrorPage | null;
}

/** What the page's script starts from. */
export type PageData = DocumentData & { readonly shell: ShellData };

export const DocumentContext = createContext<DocumentData | undefined>(undefined);
export const NonceContext = createContext<string | undefined>(undefined);

export function useDocumentData(): DocumentData {
  const data = use(DocumentContext);
  if (!data) throw new Error('useDocumentData needs a DocumentProvider above it.');
  return data;
}

export function useShell(): ShellData {
  const { shell } = useDocumentData();
  if (!shell) throw new Error('useShell works only in a page between the header and footer.');
  return shell;
}
