import type { Kysely } from 'kysely';
import { readDescription } from '~/domain/catalogue/description-text';
import {
  storedClassifications,
  storedDetails,
  storedListing,
  storedVocabulary,
  type ClassificationRecord,
  type ItemListing,
  type ItemRecord,
} from '~/domain/catalogue/import/records';
import type { ProductDetail, ProductKind, Relation } from '~/domain/catalogue/product';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { inLanguage, type Language, type LanguagePreference } from '~/domain/shared/language';
import { parseJson } from '../columns';
import type { Database } from '../database';
import { toClassification, toDetail, toSpecified, toSummary, writtenLanguagesOf } from './from-records';
import { itemOfRow } from './item-rows';
import type { CatalogueTables } from './tables';
import { wordingOf, type Wording } from './wording';

/** Slugs come from addresses, and PostgreSQL refuses a query whose text holds a null character. */
const isStorable = (slug: string): boolean => !slug.includes('\0');

export interface SqlProducts extends ProductPort {
  /** Of a record that need not be stored. */
  detailOf(item: ItemRecord, language: Language): Promise<ProductDetail>;
}

export function createSqlProducts(database: Database, fallbackLanguage: Language): SqlProducts {
  const wanting = (language: Language): LanguagePreference => ({ language, fallbackLanguage });
  const db = (): Kysely<CatalogueTables> => database.query<CatalogueTables>();
  const listings = () =>
    db().selectFrom('catalogue_items').select('listing').where('status', '!=', 'draft').orderBy('position');

  async function wordingIn(language: Language): Promise<Wording> {
    const { vocabulary } = await db().selectFrom('catalogue').select('vocabulary').executeTakeFirstOrThrow();
    return wordingOf(parseJson(storedVocabulary, vocabulary), wanting(language));
  }

  async function tree(kind: ProductKind): Promise<ClassificationRecord[]> {
    const { classifications } = await db().selectFrom('catalogue').select('classifications').executeTakeFirstOrThrow();
    return parseJson(storedClassifications, classifications).filter((classification) => classification.kind === kind);
  }

  async function listingsOf(slugs: readonly string[]): Promise<ItemListing[]> {
    const wanted = slugs.filter(isStorable);
    const rows = wanted.length > 0 ? await listings().where('slug', 'in', wanted).execute() : [];
    return rows.map(({ listing }) => parseJson(storedListing, listing));
  }

  async function detailOf(item: ItemRecord, language: Language): Promise<ProductDetail> {
    const { related, components, services, successor = '', status } = item;
    const listed = await listingsOf([...related, ...components, ...services, successor]);
    const others = new Map(listed.map((other) => [other.slug, toSummary(other, wanting(language))]));
    const relations = (type: Relation['type'], slugs: readonly string[]): Relation[] =>
      slugs.flatMap((slug) => others.get(slug) ?? []).map((product) => ({ type, product }));
    const all = [
      ...relations('related', related),
      ...relations('component', components),
      ...relations('service', services),
    ];
    return {
      ...toDetail(item, all, await wordingIn(language)),
      ...(status === 'discontinued' && { discontinued: { successor: others.get(successor) } }),
    };
  }

  return {
    detailOf,
    classifications: async (kind, language) =>
      (await tree(kind)).map((record) => toClassification(record, wanting(language))),
    async link(kind, slug) {
      if ((await tree(kind)).some((classification) => classification.slug === slug))
        return { type: 'classification', slug };
      const [item] = await listingsOf([slug]);
      if (item?.kind !== kind) return undefined;
      return { type: 'product', slug, countries: item.countries, classifications: item.classifications };
    },
    async productsBySlugs(slugs, language) {
      const wording = await wordingIn(language);
      return (await listingsOf(slugs)).map((item) => toSpecified(item, wording));
    },
    async productDetail(slug, language) {
      if (!isStorable(slug)) return undefined;
      const row = await listings().select('details').where('slug', '=', slug).executeTakeFirst();
      return row && detailOf(itemOfRow(row), language);
    },
    async classificationProducts(kind, classificationSlugs, language) {
      const wanted = classificationSlugs.filter(isStorable);
      if (wanted.length === 0) return [];
      const placed = db().selectFrom('catalogue_placements').select('slug').where('classification', 'in', wanted);
      const rows = await listings()
        .where('status', '=', 'published')
        .where('kind', '=', kind)
        .where('slug', 'in', placed)
        .execute();
      const wording = await wordingIn(language);
      return rows.map(({ listing }) => toSpecified(parseJson(storedListing, listing), wording));
    },
    async longDescriptions(slugs, language) {
      const wanted = slugs.filter(isStorable);
      const details = db().selectFrom('catalogue_items').select(['slug', 'details']).where('slug', 'in', wanted);
      const rows = wanted.length > 0 ? await details.execute() : [];
      return new Map(
        rows.map((row) => [
          row.slug,
          readDescription(inLanguage(parseJson(storedDetails, row.details).longDescription, wanting(language))),
        ]),
      );
    },
    async writtenLanguages() {
      const items = (await listings().execute()).map(({ listing }) => parseJson(storedListing, listing));
      return new Map(items.map((item) => [item.slug, writtenLanguagesOf(item)]));
    },
    productReferences: async (language) =>
      (await listings().execute()).map(({ listing }) =>
        toSummary(parseJson(storedListing, listing), wanting(language)),
      ),
  };
}
