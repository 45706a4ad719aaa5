import type { RichText } from '~/domain/content/blocks/rich-text';
import type { Image } from '~/domain/media/image';
import type { Language } from '~/domain/shared/language';
import type { MeasurementSystem } from '~/domain/sites/country';

/** An item with a service id is a service; any other is a product. Each kind has its own tree of classifications. */
export type ProductKind = 'product' | 'service';

export interface Specification {
  /** Names it alike in every language, where the source can. Filters keep it in the address. */
  readonly key?: string;
  readonly name: string;
  readonly unit?: string;
  /** Words, a number (`0.35`) or a range (`0.35–6`), with a decimal point and without the unit. */
  readonly value: string;
  /** The unit and the value before translation, if that changed either. Filters keep these in the address. */
  readonly untranslated?: { readonly unit?: string; readonly value: string };
  /** Absent where the value holds in both systems. */
  readonly system?: MeasurementSystem;
  /** Lists offer no filter for it. */
  readonly isUnfiltered?: boolean;
}

export interface Variant {
  /** Unique within its product: of a remote id, the part after the first underscore. */
  readonly id: string;
  readonly nameMetric: string;
  readonly nameImperial?: string;
  /** These replace the product's own specifications of the same name. */
  readonly specifications: readonly Specification[];
}

export interface Brand {
  readonly name: string;
  readonly logo?: Image;
}

export interface ProductSummary {
  readonly id: string;
  /** The same in every language, and unique among products and services. */
  readonly slug: string;
  readonly kind: ProductKind;
  readonly name: string;
  readonly shortDescription: string;
  /** The language of its texts, which is not the one asked for when the source had to fall back. */
  readonly language: Language;
  readonly brand?: Brand;
  /** The default image first. */
  readonly images: readonly Image[];
  readonly variantCount: number;
  /** None means every country. */
  readonly countries: readonly string[];
  /** Slugs. The first gives the product its address. */
  readonly classifications: readonly string[];
}

/** What filters and comparisons need. */
export interface SpecifiedProduct extends ProductSummary {
  readonly specifications: readonly Specification[];
  readonly variants: readonly Variant[];
}

export interface Video {
  /** A video file, or a page on YouTube or Vimeo. */
  readonly url: string;
  readonly poster?: Image;
}

export interface Highlight {
  readonly name: string;
  readonly shortDescription: string;
  readonly longDescription: RichText;
  readonly image?: Image;
  readonly video?: Video;
}

export interface ProductDocument {
  readonly name: string;
  readonly url: string;
  readonly fileName: string;
  /** Without its dot. */
  readonly extension: string;
  readonly sizeBytes?: number;
  /** Such as "Brochure". */
  readonly type?: string;
  readonly contentLanguage?: string;
  readonly thumbnail?: Image;
}

export type RelationType = 'related' | 'component' | 'service';

export interface Relation {
  readonly type: RelationType;
  readonly product: ProductSummary;
}

export interface ProductDetail extends SpecifiedProduct {
  /** Every language that it is written in. */
  readonly languages: readonly Language[];
  readonly longDescription: RichText;
  readonly related: readonly Relation[];
  /** Present when it is no longer sold. */
  readonly discontinued?: { readonly successor?: ProductSummary };
  readonly highlights: readonly Highlight[];
  readonly documents: readonly ProductDocument[];
  readonly video?: Video;
  /** Up to six of each, and only on a service. */
  readonly benefits: readonly string[];
  readonly details: readonly string[];
}
