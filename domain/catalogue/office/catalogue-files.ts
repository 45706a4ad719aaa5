import type { Actor } from '~/domain/access/actor';
import { mediaIdsIn } from '~/domain/content/files/public-media';
import { mediaUrlsIn } from '~/domain/media/media-items';
import type { Localized } from '~/domain/shared/language';
import { ok, type Result } from '~/domain/shared/result';
import type { FileRecord, ImageRecord, ItemRecord } from '../import/records';
import { saveVersions, writeCatalogue, type CataloguePorts } from './catalogue-writing';
import { mapItemMedia } from './item-media';

/** A product or a category. */
export interface CatalogueUse {
  readonly slug: string;
  readonly name: Localized<string>;
}

/** The catalogue's share of the media library. */
export interface CatalogueFiles {
  usesOf(url: string): Promise<CatalogueUse[]>;
  /** Needs the right to products only if the catalogue shows the file. */
  replace(
    actor: Actor,
    url: string,
    by: { readonly file: FileRecord; readonly image?: ImageRecord },
  ): Promise<Result<void, 'forbidden' | 'read-only'>>;
}

export function createCatalogueFiles(ports: CataloguePorts): CatalogueFiles {
  const { productShelf, catalogueStore } = ports;

  async function itemsShowing(url: string): Promise<ItemRecord[]> {
    const [id = url] = mediaIdsIn(url);
    return (await productShelf.mentioning(id)).filter((item) => mediaUrlsIn(item).includes(url));
  }

  async function usesOf(url: string): Promise<CatalogueUse[]> {
    if (ports.isReadOnly) return [];
    const categories = (await catalogueStore.head()).classifications.filter(({ image }) => image?.url === url);
    return [...categories, ...(await itemsShowing(url))].map(({ slug, name }) => ({ slug, name }));
  }

  return {
    usesOf,
    async replace(actor, url, by) {
      if ((await usesOf(url)).length === 0) return ok();
      const image = (shown: ImageRecord): ImageRecord => (shown.url === url ? (by.image ?? shown) : shown);
      const file = (shown: FileRecord): FileRecord => (shown.url === url ? by.file : shown);
      return writeCatalogue<void, never>(actor, ports, async (head) => {
        const classifications = head.classifications.map((one) => ({ ...one, image: one.image && image(one.image) }));
        await productShelf.saveHead({ ...head, classifications });
        const changes = (await itemsShowing(url)).map((before) => ({
          before,
          after: mapItemMedia(before, { image, file }),
        }));
        await saveVersions(actor, ports, changes);
        return ok();
      });
    },
  };
}
