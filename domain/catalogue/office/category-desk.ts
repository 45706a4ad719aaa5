import type { Actor } from '~/domain/access/actor';
import type { MediaLibrary } from '~/domain/media/media';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { languagesOf, mapLocalized, type Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { SPREADSHEET_LIMITS } from '~/domain/transfer/spreadsheets/limits';
import { ROOT_SLUGS } from '../classification-tree';
import { NEW_ITEM } from '../import/merge-items';
import { classificationKey, type ClassificationRecord } from '../import/records';
import { nameOfRecord } from '../import/shown-records';
import { slugFromName } from '../import/slugs';
import { withSignsSpelled } from '../signs';
import {
  complaining,
  hindranceFor,
  writeCatalogue,
  type CataloguePorts,
  type CatalogueRefusal,
  type Complaining,
} from './catalogue-writing';
import { withTrueMedia } from './item-media';
import { tidyTexts } from './judge-item';
import { slugsBeneath } from './product-list';

export interface CategoryDetails {
  readonly name: Localized<string>;
  readonly description: Localized<string>;
  /** A `classificationKey`. Without its slug, as in `product/`, it stands for the top of that tree. */
  readonly parent: string;
  /** An address in the media library, or empty. */
  readonly image: string;
}

export interface CategoryDesk {
  list(actor: Actor): Promise<Result<readonly ClassificationRecord[], CatalogueRefusal>>;
  /** `seen` is the `canonicalJson` of the one to change. */
  save(actor: Actor, details: CategoryDetails, seen?: string): Promise<Result<void, CatalogueRefusal | Complaining>>;
  /** Only one with nothing in it. */
  remove(actor: Actor, key: string, seen: string): Promise<Result<void, CatalogueRefusal>>;
}

export function createCategoryDesk(ports: CataloguePorts & { readonly mediaLibrary: MediaLibrary }): CategoryDesk {
  const { productShelf, fallbackLanguage } = ports;
  return {
    async list(actor) {
      const hindrance = hindranceFor(actor, ports);
      return hindrance ? fail(hindrance) : ok((await ports.catalogueStore.head()).classifications);
    },

    async save(actor, details, seen) {
      const hindrance = hindranceFor(actor, ports);
      if (hindrance) return fail(hindrance);
      const pictured = await withTrueMedia(
        { ...NEW_ITEM, slug: '', kind: 'product', images: details.image ? [{ url: details.image }] : [] },
        undefined,
        ports.mediaLibrary,
      );
      if (!pictured.ok) return pictured;

      return writeCatalogue<void, CatalogueRefusal | Complaining>(actor, ports, async (head, note) => {
        const all = head.classifications;
        const old = all.find((one) => canonicalJson(one) === seen);
        if (seen !== undefined && !old) return fail('conflict');
        const kind = details.parent.startsWith('service/') ? 'service' : 'product';
        const parent = all.find((one) => classificationKey(one) === details.parent);
        const isMisplaced =
          old &&
          (old.kind !== kind ||
            (parent && (old.slug === ROOT_SLUGS[kind] || slugsBeneath(old, all).includes(parent.slug))));
        if (isMisplaced || (!parent && details.parent !== `${kind}/`))
          return complaining('parent', 'staff.products.errors.parent');

        const name = tidyTexts({ ...old?.name, ...mapLocalized(details.name, tidyLine) });
        const description = tidyTexts({ ...old?.description, ...details.description });
        const nameField = `name.${fallbackLanguage}`;
        if (
          [name, description].flatMap(Object.values).some((text: string) => text.length > SPREADSHEET_LIMITS.characters)
        )
          return complaining(nameField, 'form.tooLong');
        const slug = old ? ok(old.slug) : slugFromName(withSignsSpelled(nameOfRecord({ name }, fallbackLanguage)));
        if (!slug.ok || languagesOf(name).length === 0) return complaining(nameField, 'staff.products.errors.name');
        const isTaken = async (): Promise<boolean> =>
          slug.value === ROOT_SLUGS[kind] ||
          all.some((one) => one.kind === kind && one.slug === slug.value) ||
          (await productShelf.bySlugs([slug.value])).length > 0;
        if (!old && (await isTaken())) return complaining(nameField, 'staff.products.errors.nameTaken');

        const parentSlug = parent?.slug === ROOT_SLUGS[kind] ? undefined : parent?.slug;
        const saved = {
          countries: [],
          ...old,
          kind,
          slug: slug.value,
          parentSlug,
          name,
          description,
          image: pictured.value.images[0],
        } as const;
        await productShelf.saveHead({
          ...head,
          classifications: old ? all.map((one) => (one === old ? saved : one)) : [...all, saved],
        });
        note({ action: old ? 'change-category' : 'add-category', subject: nameOfRecord(saved, fallbackLanguage) });
        return ok();
      });
    },

    remove: (actor, key, seen) =>
      writeCatalogue<void, CatalogueRefusal>(actor, ports, async (head, note) => {
        const gone = head.classifications.find((one) => classificationKey(one) === key);
        if (!gone) return fail('notFound');
        if (canonicalJson(gone) !== seen) return fail('conflict');
        const classifications = slugsBeneath(gone, head.classifications);
        const { total } = await productShelf.search({
          kind: gone.kind,
          classifications,
          text: '',
          sort: 'name',
          isDescending: false,
          page: 1,
        });
        if (total > 0 || classifications.length > 1) return fail('in-use');
        await productShelf.saveHead({ ...head, classifications: head.classifications.filter((one) => one !== gone) });
        note({ action: 'remove-category', subject: nameOfRecord(gone, fallbackLanguage) });
        return ok();
      }),
  };
}
