import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { ListQuery } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import type { CatalogueRecords, ItemRecord } from '../import/records';
import type { ProductDetail, ProductKind } from '../product';
import type { ProductStatus } from './completeness';

export const PRODUCT_SORTS = ['name', 'status'] as const;

export interface ProductQuery extends ListQuery<(typeof PRODUCT_SORTS)[number]> {
  readonly status?: ProductStatus;
  readonly kind?: ProductKind;
  /** Any of these. */
  readonly classifications?: readonly string[];
  readonly incompleteIn?: Language;
}

export interface ProductVersion {
  readonly number: number;
  readonly at: Timestamp;
  /** Absent for how an import had left it. */
  readonly author?: string;
  readonly item: ItemRecord;
}

export type CatalogueHead = Omit<CatalogueRecords, 'items'>;

/** The embedded catalogue, record by record. Its writes belong in a transaction that holds the catalogue's lock. */
export interface ProductShelf {
  search(query: ProductQuery): Promise<Paged<ItemRecord>>;
  bySlugs(slugs: readonly string[]): Promise<ItemRecord[]>;
  /** Those with this text anywhere in their record. It reads every row. */
  mentioning(text: string): Promise<ItemRecord[]>;
  /** A new one goes last. */
  save(items: readonly ItemRecord[]): Promise<void>;
  remove(slugs: readonly string[]): Promise<void>;
  saveHead(head: CatalogueHead): Promise<void>;
  /** The newest first. */
  versionsOf(slug: string, most?: number): Promise<ProductVersion[]>;
  addVersion(version: ProductVersion): Promise<void>;
  /** As visitors would get a record, stored or not. */
  detailOf(item: ItemRecord, language: Language): Promise<ProductDetail>;
}

export const VERSIONS_KEPT = 30;
