import { languagesOf, type Language, type Localized } from '~/domain/shared/language';
import type { ItemRecord } from '../import/records';

export const PRODUCT_STATUSES = ['published', 'draft', 'discontinued'] as const;
export type ProductStatus = (typeof PRODUCT_STATUSES)[number];

export type Gap = 'shortDescription' | 'longDescription' | 'benefits' | 'details' | 'highlights';

export function statusOf({ status }: Pick<ItemRecord, 'status'>): ProductStatus {
  return status ?? 'published';
}

/**
 * What a reader of this language would miss: the short description, and any longer text that another language has.
 * Names are seldom translated, and do not count. It is stored for the list, so a change needs a migration.
 */
export function gapsOf(item: ItemRecord, language: Language): Gap[] {
  const lacks = (text: Localized<string>): boolean => !text[language] && Object.values(text).some(Boolean);
  const found: Record<Gap, boolean> = {
    shortDescription: !item.shortDescription[language],
    longDescription: lacks(item.longDescription),
    benefits: lacks(item.benefits),
    details: lacks(item.details),
    highlights: item.highlights.some((one) => [one.name, one.shortDescription, one.longDescription].some(lacks)),
  };
  return (Object.keys(found) as Gap[]).filter((gap) => found[gap]);
}

export function completeLanguagesOf(item: ItemRecord): Language[] {
  return languagesOf(item.shortDescription).filter((language) => gapsOf(item, language).length === 0);
}
