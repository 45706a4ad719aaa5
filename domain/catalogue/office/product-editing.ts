import type { Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import { linkResolverFor, type ProductLinks } from '~/domain/content/navigation/links';
import type { Visit } from '~/domain/content/visit';
import type { MediaLibrary } from '~/domain/media/media';
import type { Language, Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { ALL_COUNTRIES } from '~/domain/sites/country';
import { cellChangesOf, type CellChange } from '~/domain/transfer/cell-changes';
import { isSameRecord } from '~/domain/transfer/imports/plan-lines';
import { measurementSystemOf } from '../catalogue-query';
import { loadTrees } from '../classification-tree';
import type { Cells } from '../import/fields';
import { formsFor } from '../import/forms';
import { NEW_ITEM } from '../import/merge-items';
import { classificationKey, type ItemRecord } from '../import/records';
import { itemCellsOf, nameOfRecord } from '../import/shown-records';
import { readSlug, slugFromName } from '../import/slugs';
import { placeOffered } from '../placement';
import { linksIn, productPage, type ProductPage } from '../product-page';
import type { ProductPort } from '../product-port';
import { withSignsSpelled } from '../signs';
import {
  complaining,
  hindranceFor,
  saveVersions,
  writeCatalogue,
  type CataloguePorts,
  type CatalogueRefusal,
  type Complaining,
} from './catalogue-writing';
import { withTrueMedia } from './item-media';
import { judgeItem, slugsNamedBy } from './judge-item';
import type { CatalogueHead, ProductVersion } from './product-shelf';

export interface ShownProductVersion extends ProductVersion {
  /** Against the version before it. */
  readonly changes: readonly CellChange[];
}

export interface OpenProduct extends Omit<CatalogueHead, 'terms'> {
  readonly item: ItemRecord;
  /** By slug, of the products that it names. */
  readonly names: Readonly<Record<string, Localized<string>>>;
  readonly versions: readonly ShownProductVersion[];
}

/** Two people changed the same thing. Each of `mine` and `theirs` also has the other's remaining changes. */
export interface ProductClash {
  readonly by?: string;
  readonly stored: ItemRecord;
  readonly mine: ItemRecord;
  readonly theirs: ItemRecord;
  readonly cells: readonly CellChange[];
}

export type ProductFailure = CatalogueRefusal | Complaining | { readonly clash: ProductClash };

export interface NewProduct {
  readonly name: string;
  /** Made from the name if empty. */
  readonly slug: string;
  /** A `classificationKey`, which also tells a product from a service. */
  readonly category: string;
}

export interface ProductEditing {
  /** As a draft. Resolves with its slug. */
  create(actor: Actor, product: NewProduct): Promise<Result<string, CatalogueRefusal | Complaining>>;
  open(actor: Actor, slug: string): Promise<Result<OpenProduct, CatalogueRefusal>>;
  /** `base` is what the person started from. What others have changed since then stays. */
  save(actor: Actor, base: ItemRecord, typed: ItemRecord): Promise<Result<ItemRecord, ProductFailure>>;
  /** Its page as it would be, with nothing stored. */
  preview(
    actor: Actor,
    typed: ItemRecord,
    visit: Visit,
    language: Language,
  ): Promise<Result<ProductPage, ProductFailure>>;
}

interface Ports extends CataloguePorts {
  readonly mediaLibrary: MediaLibrary;
  readonly products: ProductPort;
  readonly productLinks: ProductLinks;
  readonly ownBrand: string;
  /** Joins two edits of `base`, and settles each clash for one side. */
  readonly merge: <Value>(base: Value, mine: Value, theirs: Value, side: 'mine' | 'theirs') => Value;
}

export function createProductEditing(ports: Ports): ProductEditing {
  const { productShelf, catalogueStore, fallbackLanguage } = ports;
  const cellsOfItem = (item: ItemRecord | undefined, head: CatalogueHead): Cells =>
    item ? itemCellsOf(item, head, formsFor(fallbackLanguage)) : {};
  const deedOn = (action: string, item: ItemRecord): Deed => ({
    action,
    subject: nameOfRecord(item, fallbackLanguage),
  });

  async function judged(
    typed: ItemRecord,
    stored: ItemRecord,
    head: CatalogueHead,
  ): Promise<Result<ItemRecord, Complaining>> {
    const earlier = [stored, ...(await productShelf.versionsOf(stored.slug)).map(({ item }) => item)];
    return judgeItem(
      { ...typed, kind: stored.kind },
      { head, earlier, others: await productShelf.bySlugs(slugsNamedBy(typed)) },
    );
  }

  async function withMedia(
    actor: Actor,
    typed: ItemRecord,
  ): Promise<Result<{ item: ItemRecord; stored: ItemRecord }, ProductFailure>> {
    const hindrance = hindranceFor(actor, ports);
    if (hindrance) return fail(hindrance);
    const [stored] = await productShelf.bySlugs([typed.slug]);
    if (!stored) return fail('notFound');
    const item = await withTrueMedia(typed, stored, ports.mediaLibrary);
    return item.ok ? ok({ item: item.value, stored }) : item;
  }

  return {
    create: (actor, { name: typed, slug: wanted, category }) =>
      writeCatalogue<string, Complaining>(actor, ports, async (head, note) => {
        const name = tidyLine(typed);
        if (name === '') return complaining('name', 'staff.products.errors.name');
        const place = head.classifications.find((one) => classificationKey(one) === category);
        if (!place) return complaining('category', 'staff.products.errors.category');
        const read = wanted.trim() === '' ? slugFromName(withSignsSpelled(name)) : readSlug(wanted);
        if (!read.ok) return complaining('slug', 'staff.products.errors.slug');
        const slug = read.value;
        if (head.classifications.some((one) => one.slug === slug) || (await productShelf.bySlugs([slug])).length > 0) {
          return complaining('slug', 'staff.products.errors.slugTaken');
        }
        const draft = {
          ...NEW_ITEM,
          slug,
          kind: place.kind,
          status: 'draft',
          name: { [fallbackLanguage]: name },
          classifications: [place.slug],
        } as const;
        const item = judgeItem(draft, { head, earlier: [], others: [] });
        if (!item.ok) return complaining('name', 'staff.products.errors.text');
        await saveVersions(actor, ports, [{ after: item.value }]);
        note(deedOn('add-product', item.value));
        return ok(slug);
      }),

    async open(actor, slug) {
      const hindrance = hindranceFor(actor, ports);
      if (hindrance) return fail(hindrance);
      const [item] = await productShelf.bySlugs([slug]);
      if (!item) return fail('notFound');
      const [head, versions] = [await catalogueStore.head(), await productShelf.versionsOf(slug)];
      const named = await productShelf.bySlugs([
        ...new Set([item, ...versions.map((one) => one.item)].flatMap(slugsNamedBy)),
      ]);
      const cells = versions.map((one) => cellsOfItem(one.item, head));
      return ok({
        item,
        classifications: head.classifications.filter(({ kind }) => kind === item.kind),
        specifications: head.specifications,
        names: Object.fromEntries(named.map((one) => [one.slug, one.name])),
        versions: versions.map((one, at) => ({
          ...one,
          changes: at + 1 < cells.length ? cellChangesOf(cells[at + 1], cells[at]) : [],
        })),
      });
    },

    async save(actor, base, typed) {
      const prepared = await withMedia(actor, typed);
      if (!prepared.ok) return prepared;
      return writeCatalogue<ItemRecord, ProductFailure>(actor, ports, async (head, note) => {
        const [stored] = await productShelf.bySlugs([typed.slug]);
        if (!stored) return fail('notFound');
        // A record with a `kind` would be taken as a whole.
        const parts = ({ kind: _kind, ...rest }: ItemRecord): Omit<ItemRecord, 'kind'> => rest;
        const joined = (side: 'mine' | 'theirs'): ItemRecord => ({
          ...ports.merge(parts(base), parts(prepared.value.item), parts(stored), side),
          slug: stored.slug,
          kind: stored.kind,
        });
        const [mine, theirs] = [joined('mine'), joined('theirs')];
        if (!isSameRecord(mine, theirs)) {
          const [last] = await productShelf.versionsOf(stored.slug, 1);
          const by = isSameRecord(last?.item, stored) ? last?.author : undefined;
          return fail({
            clash: {
              by,
              stored,
              mine,
              theirs,
              cells: cellChangesOf(cellsOfItem(theirs, head), cellsOfItem(mine, head)),
            },
          });
        }
        const item = await judged(mine, stored, head);
        if (!item.ok) return item;
        for (const saved of await saveVersions(actor, ports, [{ before: stored, after: item.value }]))
          note(deedOn('change-product', saved));
        return item;
      });
    },

    async preview(actor, typed, visit, language) {
      const prepared = await withMedia(actor, typed);
      if (!prepared.ok) return prepared;
      const item = await judged(prepared.value.item, prepared.value.stored, await catalogueStore.head());
      if (!item.ok) return item;
      const [detail, trees] = [
        await productShelf.detailOf(item.value, language),
        await loadTrees(ports.products, language),
      ];
      const [placed] = placeOffered([{ ...detail, countries: [] }], trees, ALL_COUNTRIES);
      if (!placed) return fail('notFound');
      const resolveLink = await linkResolverFor(linksIn(detail), visit, ports.productLinks);
      const view = {
        place: visit,
        system: measurementSystemOf(new URLSearchParams(), visit.locale),
        ownBrand: ports.ownBrand,
      };
      return ok(productPage({ placed, trees, resolveLink, variantId: null }, view));
    },
  };
}
