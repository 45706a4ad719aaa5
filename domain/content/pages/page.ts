import type { Image } from '~/domain/media/image';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language, Localized } from '~/domain/shared/language';
import type { Block } from '../blocks/blocks';

export type Stage = 'DRAFT' | 'PUBLISHED';

export const THEMES = ['Default', 'Dark', 'Light', 'Accent'] as const;
export type Theme = (typeof THEMES)[number];

export type Protection =
  | { readonly kind: 'none' }
  /** Without a hash, the settings hold the password. */
  | { readonly kind: 'password'; readonly hash?: string }
  | { readonly kind: 'role'; readonly role: string };

/** A system page gives its title and opening blocks to a screen that the product builds itself. */
export const SYSTEM_VARIANTS = ['error', 'stories', 'media-releases'] as const;
export type SystemVariant = (typeof SYSTEM_VARIANTS)[number];

/** What sets the four kinds of page apart. */
export type PageKind =
  | {
      readonly kind: 'content';
      /** A home page lives at its site's root. */
      readonly pageType: 'Content' | 'Home';
      readonly parentId?: string;
    }
  | {
      readonly kind: 'story';
      readonly publicationDate: Timestamp;
      readonly categorySlug?: string;
      readonly contactIds: readonly string[];
      readonly productSlugs: readonly string[];
    }
  | { readonly kind: 'mediaRelease'; readonly publicationDate: Timestamp; readonly adhoc: boolean }
  | { readonly kind: 'system'; readonly variant: SystemVariant };

/** What a page's languages share. */
export type PageFacts = PageKind & {
  readonly id: string;
  readonly siteId: string;
  /** Empty for a page that shows in every country. */
  readonly countries: readonly string[];
  readonly protection: Protection;
  readonly theme: Theme;
  readonly hideSideButtons: boolean;
  readonly translationSourceLanguage: Language;
  readonly translationTargetLanguages: readonly Language[];
  /** Deleted, but kept so that it can come back. It has no address. */
  readonly isBinned?: true;
};

/** A page in one language, as far as lists, links and addresses need it. */
export interface PageHeading {
  readonly title: string;
  /** `{token}` stands for the site's secret path segment. */
  readonly slug: string;
  /** The lead text of a story or a release, and what search engines show of any page. */
  readonly description?: string;
  /** For teasers and for sharing. */
  readonly image?: Image;
}

export interface PageText extends PageHeading {
  readonly blocks: readonly Block[];
}

/** A page in one stage, with the languages that it has there. */
export type PageSummary = PageFacts & {
  readonly headings: Localized<PageHeading>;
  /** False for a page that exists only as a draft. */
  readonly isPublished: boolean;
  readonly updatedAt: Timestamp;
};

/** A whole page in one stage. */
export interface PageDocument {
  readonly facts: PageFacts;
  readonly texts: Localized<PageText>;
}

export const HOME_SLUG = 'home';
export const TOKEN_SLUG = '{token}';

export const ID_SHAPE = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,127}$/u;

/** One part of an address. */
export function isSlug(written: string): boolean {
  return written === TOKEN_SLUG || /^[^\s/\\?#%{}.\p{C}][^\s/\\?#%{}\p{C}]{0,199}$/u.test(written);
}
