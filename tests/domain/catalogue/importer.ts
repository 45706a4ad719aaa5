import { join } from 'node:path';
import { createMediaLibrary } from '~/adapters/images/media-library';
import { mediaFolder } from '~/adapters/spreadsheets/media-folder';
import { spreadsheets } from '~/adapters/spreadsheets/spreadsheets';
import { plainTextOf } from '~/adapters/text/plain-text-of-html';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { ProductMapping } from '~/domain/catalogue/import/mapping/mapping';
import { createProductImport, type ProductImportOptions } from '~/domain/catalogue/import/product-import';
import { EMPTY_CATALOGUE, type StoredCatalogue } from '~/domain/catalogue/import/records';
import type { ContentChange } from '~/domain/content/content-changed';
import { recordingWrite } from '../../support/fakes';
import { ROOT } from '../../support/processes';
import { memoryFileStore } from '../media/memory-file-store';

const DEMO_MEDIA = join(ROOT, 'demo/media');

export type RunOptions = Partial<ProductImportOptions> & { folder?: string; mapping?: ProductMapping };

/** The product import over an empty catalogue in memory. */
export function createImporter() {
  let catalogue: StoredCatalogue = { ...EMPTY_CATALOGUE, revision: 0 };
  const events: ContentChange[] = [];
  const fileStore = memoryFileStore();
  const productImport = createProductImport({
    fallbackLanguage: 'en',
    spreadsheets,
    plainTextOf,
    catalogueStore: {
      load: async () => structuredClone(catalogue),
      async replace(revision, next) {
        if (revision !== catalogue.revision) return false;
        catalogue = { ...next, revision: revision + 1 };
        return true;
      },
    },
    mediaLibrary: createMediaLibrary(fileStore),
    write: recordingWrite().write,
    contentEvents: { raise: async (change) => void events.push(change), subscribe: () => () => undefined },
  });
  const item = (wanted: string) => catalogue.items.find(({ slug }) => slug === wanted)!;

  return {
    productImport,
    events,
    fileStore,
    item,
    items: () => catalogue.items,
    /** Those that the product has a value for, in the catalogue's order. */
    specificationsOf: (slug: string) =>
      catalogue.specifications
        .map(({ id, name }) => ({ name, value: item(slug).values[id] }))
        .filter(({ value }) => value !== undefined),
    /** Cells may name the demo's media. Lines of text lose their indentation. */
    async run(content: string | Uint8Array, { folder = DEMO_MEDIA, mapping, ...options }: RunOptions = {}) {
      const bytes = typeof content === 'string' ? Buffer.from(content.trim().replaceAll(/^ +/gm, '')) : content;
      const pending = await productImport.read(OPERATOR, { name: 'products', bytes }, mediaFolder(folder, DEMO_MEDIA), {
        mapping,
      });
      return granted(pending)({ dryRun: false, prune: false, publish: 'all', ...options });
    },
  };
}
