import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { granted } from '~/domain/access/actor';
import type { ProductExport } from '~/domain/catalogue/import/product-export';
import type { PendingProducts, ProductImport } from '~/domain/catalogue/import/product-import';
import { fail, ok } from '~/domain/shared/result';
import type { EditGuard } from '~/domain/transfer/edit-guard';
import type { PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import { formatOf } from '~/domain/transfer/spreadsheets/spreadsheets';
import { keepFilesIn, mediaFolder } from './media-folder';
import { formatToWrite, openSpreadsheet } from './spreadsheet-files';

export const CATALOGUE_FOLDER = 'catalogue';

interface Ports {
  readonly productImport: ProductImport;
  readonly productExport: ProductExport;
  readonly productEdits: EditGuard;
}

/** A site folder's `catalogue/`, which holds one spreadsheet. */
export function createCatalogueFolder(
  { productImport, productExport, productEdits }: Ports,
  decimalMark?: DecimalMark,
): SiteFolderPart {
  return {
    name: CATALOGUE_FOLDER,
    async read(directory, { actor, encoding, origin, models }) {
      const folder = join(directory, CATALOGUE_FOLDER);
      const names = await spreadsheetsIn(folder);
      const [name] = names;
      if (name === undefined) return ok(async () => ({ created: 0, updated: 0, unchanged: 0, errors: [] }));
      if (names.length > 1)
        return fail([{ file: CATALOGUE_FOLDER, cause: `keep one spreadsheet here, not ${names.join(' and ')}` }]);

      const file = await openSpreadsheet(join(folder, name), { name: `${CATALOGUE_FOLDER}/${name}`, encoding });
      if (!file.ok) return fail([file.error]);
      const media = mediaFolder(folder, join(directory, 'media'));
      const pending = granted(await productImport.read(actor, file.value, media, { decimalMark }));
      const { errors, names: productNames = [] } = await pending({ dryRun: true, prune: false });
      if (errors.length > 0) return fail(errors);
      for (const productName of productNames) models.add(productName);
      // Whoever keeps the folder publishes all else in it without being asked, too.
      const asItIs: PendingProducts = (how) => pending({ ...how, publish: 'all' });
      const guarded: PendingImport = (options) => productEdits.import(file.value.name, asItIs, options, origin);
      return ok(Object.assign(guarded, { saveFiles: pending.saveFiles }));
    },
    async export(directory) {
      const folder = join(directory, CATALOGUE_FOLDER);
      const [name = 'products.csv'] = await spreadsheetsIn(folder);
      const { bytes } = await productExport.write(formatToWrite(name), keepFilesIn(folder));
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, name), bytes);
      return productEdits.records();
    },
  };
}

/** Without the lock files that spreadsheet programs leave beside an open one. */
async function spreadsheetsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => formatOf(name) !== undefined && !/^[.~]/.test(name)).toSorted();
}
