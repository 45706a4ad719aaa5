import { z } from 'zod';
import type { Localized } from '~/domain/shared/language';
import { localized, optionalString, strings } from '~/domain/sites/stored-sites';

// The embedded catalogue as it is kept: in every language at once, and with everything that an export must give back.

type Immutable<Value> = { readonly [Key in keyof Value]: Immutable<Value[Key]> };
type Stored<Schema> = Immutable<z.output<Schema>>;

export type Text = Localized<string>;

const text = localized(z.string());
const kind = z.enum(['product', 'service']);
const size = z.number().optional();
const image = z.object({ url: z.string(), width: size, height: size, resizeUrl: optionalString });
const file = z.object({ url: z.string(), fileName: z.string(), size });
/** By the id of their specification. */
const values = z.record(z.string(), z.string());

export const SPECIFICATION_VISIBILITIES = ['public', 'unfiltered', 'internal'] as const;

const specification = z.object({
  id: z.string(),
  name: z.string(),
  unit: optionalString,
  /** Absent for one that visitors see and filter by. */
  visibility: z.enum(['unfiltered', 'internal']).optional(),
});
/** Translates one English wording wherever it stands as a specification's name, unit or value, or a document's type. */
const term = z.object({ id: z.string(), name: text });
export const storedVocabulary = z.object({ specifications: z.array(specification), terms: z.array(term) });

const classification = z.object({
  kind,
  slug: z.string(),
  parentSlug: optionalString,
  name: text,
  description: text,
  image: image.optional(),
  countries: strings,
});
export const storedClassifications = z.array(classification);

const variant = z.object({ id: z.string(), name: text, imperialName: text, values });

const highlight = z.object({
  name: text,
  shortDescription: text,
  longDescription: text,
  image: image.optional(),
  video: file.optional(),
  videoImage: image.optional(),
});

const document = z.object({
  name: text,
  file: file.optional(),
  type: optionalString,
  language: optionalString,
  thumbnail: image.optional(),
});

/** What lists, filters and comparisons need of a product or a service. */
export const storedListing = z.object({
  slug: z.string(),
  kind,
  /** Absent for one that is on sale. */
  status: z.enum(['draft', 'discontinued']).optional(),
  name: text,
  shortDescription: text,
  brand: optionalString,
  brandLogo: image.optional(),
  images: z.array(image),
  countries: strings,
  classifications: strings,
  values,
  variants: z.array(variant),
});

/** What only its own page needs. */
export const storedDetails = z.object({
  longDescription: text,
  video: file.optional(),
  videoImage: image.optional(),
  related: strings,
  components: strings,
  services: strings,
  successor: optionalString,
  /** A line each. */
  benefits: text,
  details: text,
  highlights: z.array(highlight),
  documents: z.array(document),
});

export const storedItem = storedListing.extend(storedDetails.shape);

export type ImageRecord = Stored<typeof image>;
export type FileRecord = Stored<typeof file>;
export type Values = Stored<typeof values>;
export type SpecificationRecord = Stored<typeof specification>;
export type TermRecord = Stored<typeof term>;
export type ClassificationRecord = Stored<typeof classification>;
export type VariantRecord = Stored<typeof variant>;
export type HighlightRecord = Stored<typeof highlight>;
export type DocumentRecord = Stored<typeof document>;
export type ItemListing = Stored<typeof storedListing>;
export type ItemDetails = Stored<typeof storedDetails>;
export type ItemRecord = ItemListing & ItemDetails;

/** Each list is in the order to show it in. */
export interface CatalogueRecords {
  readonly classifications: readonly ClassificationRecord[];
  readonly items: readonly ItemRecord[];
  readonly specifications: readonly SpecificationRecord[];
  readonly terms: readonly TermRecord[];
}

export const EMPTY_CATALOGUE: CatalogueRecords = { classifications: [], items: [], specifications: [], terms: [] };

export interface StoredCatalogue extends CatalogueRecords {
  readonly revision: number;
}

export interface CatalogueStore {
  load(): Promise<StoredCatalogue>;
  /** All but the items. */
  head(): Promise<Omit<StoredCatalogue, 'items'>>;
  /** Stores nothing, and answers false, if another import has replaced that revision first. */
  replace(revision: number, catalogue: CatalogueRecords): Promise<boolean>;
}

export function classificationKey({ kind, slug }: Pick<ClassificationRecord, 'kind' | 'slug'>): string {
  return `${kind}/${slug}`;
}

export function termId(wording: string): string {
  return wording.toLowerCase();
}

export function specificationIdsOf(item: ItemRecord): string[] {
  return [item, ...item.variants].flatMap(({ values }) => Object.keys(values));
}
