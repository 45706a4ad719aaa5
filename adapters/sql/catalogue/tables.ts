import type {
  ClassificationRecord,
  ItemDetails,
  ItemListing,
  ItemRecord,
  SpecificationRecord,
  TermRecord,
} from '~/domain/catalogue/import/records';
import type { ProductStatus } from '~/domain/catalogue/office/completeness';
import type { ProductKind } from '~/domain/catalogue/product';
import type { Json } from '../columns';

export interface Vocabulary {
  readonly specifications: readonly SpecificationRecord[];
  readonly terms: readonly TermRecord[];
}

export interface CatalogueTables {
  /** One row, with what is always read whole. Each change raises its revision. */
  catalogue: {
    revision: number;
    classifications: Json<readonly ClassificationRecord[]>;
    vocabulary: Json<Vocabulary>;
  };
  catalogue_items: {
    slug: string;
    kind: ProductKind;
    status: ProductStatus;
    position: number;
    listing: Json<ItemListing>;
    details: Json<ItemDetails>;
  };
  /** What staff search, filter and sort by, in rows narrow enough to scan. */
  catalogue_index: {
    slug: string;
    kind: ProductKind;
    status: ProductStatus;
    sort_name: string;
    complete_in: string;
    search_text: string;
  };
  product_versions: { slug: string; number: number; at: string; author: string | null; document: Json<ItemRecord> };
  /** An index of the listings' classifications. */
  catalogue_placements: { classification: string; slug: string };
}
