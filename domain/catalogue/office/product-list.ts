import { may, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import { fingerprint } from '~/domain/shared/fingerprint';
import { LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { holdsWords, searchWords } from '~/domain/shared/search-words';
import { withoutLooseEnds } from '../import/catalogue-entries';
import { NEW_ITEM } from '../import/merge-items';
import { classificationKey, type ClassificationRecord, type ItemRecord } from '../import/records';
import { nameOfRecord } from '../import/shown-records';
import type { ProductPort } from '../product-port';
import {
  complaining,
  saveVersions,
  writeCatalogue,
  type CataloguePorts,
  type CatalogueRefusal,
  type Complaining,
} from './catalogue-writing';
import type { ProductStatus } from './completeness';
import { judgeItem, slugsNamedBy } from './judge-item';
import type { CatalogueHead, ProductQuery } from './product-shelf';

export interface ProductListing extends Omit<CatalogueHead, 'terms'> {
  readonly found: Paged<ItemRecord>;
}

/** What is to become of several products at once. */
export interface BulkChange {
  readonly status?: ProductStatus;
  /** Each a `classificationKey`. */
  readonly addCategory?: string;
  readonly removeCategory?: string;
  /** An empty value removes it. */
  readonly specification?: { readonly id: string; readonly value: string };
}

export interface SeenProduct {
  readonly slug: string;
  /** Stands for all of its record. */
  readonly version: string;
}

export const asSeen = (item: ItemRecord): SeenProduct => ({ slug: item.slug, version: fingerprint(item) });

export interface ProductList {
  readonly isReadOnly: boolean;
  /** A `category` is a `classificationKey`, and takes in those beneath it. */
  search(
    actor: Actor,
    query: ProductQuery & { readonly category?: string },
  ): Promise<Result<ProductListing, 'forbidden'>>;
  change(
    actor: Actor,
    slugs: readonly string[],
    change: BulkChange,
  ): Promise<Result<void, CatalogueRefusal | Complaining>>;
  /** None, if one has changed. Other products stop naming them. */
  remove(actor: Actor, seen: readonly SeenProduct[]): Promise<Result<void, CatalogueRefusal>>;
}

interface Ports extends CataloguePorts {
  readonly products: Pick<ProductPort, 'productReferences'>;
}

export function slugsBeneath(root: ClassificationRecord, all: readonly ClassificationRecord[]): string[] {
  const slugs = new Set([root.slug]);
  for (const slug of slugs)
    for (const one of all) if (one.kind === root.kind && one.parentSlug === slug) slugs.add(one.slug);
  return [...slugs];
}

function changed(
  item: ItemRecord,
  { status, addCategory, removeCategory, specification }: BulkChange,
  head: CatalogueHead,
): ItemRecord {
  const slugOfKey = (key?: string): string[] =>
    head.classifications
      .filter((one) => one.kind === item.kind && classificationKey(one) === key)
      .map(({ slug }) => slug);
  return {
    ...item,
    ...(status && { status: status === 'published' ? undefined : status }),
    classifications: [
      ...item.classifications.filter((slug) => !slugOfKey(removeCategory).includes(slug)),
      ...slugOfKey(addCategory),
    ],
    values: { ...item.values, ...(specification && { [specification.id]: specification.value }) },
  };
}

export function createProductList(ports: Ports): ProductList {
  const { isReadOnly, productShelf, catalogueStore, fallbackLanguage } = ports;
  const deedOn = (action: string, item: ItemRecord): Deed => ({
    action,
    subject: nameOfRecord(item, fallbackLanguage),
  });

  async function searchSource({ text, page }: ProductQuery): Promise<ProductListing> {
    const items = (await ports.products.productReferences(fallbackLanguage))
      .filter(({ name, slug }) => holdsWords(searchWords(name, slug), text))
      .map(({ slug, kind, name }) => ({ ...NEW_ITEM, slug, kind, name: { [fallbackLanguage]: name } }));
    return { found: pageOf(items, page, LIST_PAGE_SIZE), classifications: [], specifications: [] };
  }

  return {
    isReadOnly,

    async search(actor, query) {
      if (!may(actor, 'manage-products')) return fail('forbidden');
      if (isReadOnly) return ok(await searchSource(query));
      const { classifications, specifications } = await catalogueStore.head();
      const root = classifications.find((one) => classificationKey(one) === query.category);
      const within = root && { kind: root.kind, classifications: slugsBeneath(root, classifications) };
      return ok({ classifications, specifications, found: await productShelf.search({ ...query, ...within }) });
    },

    change: (actor, slugs, change) =>
      writeCatalogue<void, CatalogueRefusal | Complaining>(actor, ports, async (head, note) => {
        const items = await productShelf.bySlugs([...new Set(slugs)]);
        if (items.length < new Set(slugs).size) return fail('notFound');
        if (change.addCategory && items.some(({ kind }) => !change.addCategory?.startsWith(`${kind}/`))) {
          return complaining('addCategory', 'staff.products.errors.otherKind');
        }
        const others = await productShelf.bySlugs([...new Set(items.flatMap(slugsNamedBy))]);
        const changes = [];
        for (const before of items) {
          const after = judgeItem(changed(before, change, head), { head, others, earlier: [before] });
          if (!after.ok) {
            const [path, complaint] = Object.entries(after.error.complaints)[0] ?? [];
            return fail({ complaints: { [path === 'classifications' ? 'removeCategory' : 'value']: complaint ?? '' } });
          }
          changes.push({ before, after: after.value });
        }
        for (const item of await saveVersions(actor, ports, changes)) note(deedOn('change-product', item));
        return ok();
      }),

    remove: (actor, seen) =>
      writeCatalogue<void, CatalogueRefusal>(actor, ports, async (_head, note) => {
        const versions = new Map(seen.map(({ slug, version }) => [slug, version]));
        const catalogue = await catalogueStore.load();
        const kept = catalogue.items.filter(({ slug }) => !versions.has(slug));
        const gone = catalogue.items.filter(({ slug }) => versions.has(slug));
        if (gone.length === 0) return fail('notFound');
        if (gone.map(asSeen).some(({ slug, version }) => version !== versions.get(slug))) return fail('conflict');
        const { items } = withoutLooseEnds({ ...catalogue, items: kept });
        await productShelf.remove(gone.map(({ slug }) => slug));
        await saveVersions(
          actor,
          ports,
          items.map((after, at) => ({ before: kept[at], after })),
        );
        for (const item of gone) note(deedOn('remove-product', item));
        return ok();
      }),
  };
}
