import type { MediaLibrary } from '~/domain/media/media';
import type { Language } from '~/domain/shared/language';
import type { SpreadsheetFormat, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { formsFor, type Forms } from './forms';
import type { CatalogueRecords, CatalogueStore } from './records';
import { templateSheets } from './template-sheets';

/** Puts a file beside the spreadsheet, and answers with the path by which a cell names it. */
export type KeepFile = (fileName: string, bytes: Uint8Array) => Promise<string>;

export interface ExportedProducts {
  readonly bytes: Uint8Array;
  /** Products and services. */
  readonly items: number;
}

export interface ProductExport {
  /** Without `keepFile`, cells hold the library's addresses, which mean the same wherever the spreadsheet lies. */
  write(format: SpreadsheetFormat, keepFile?: KeepFile): Promise<ExportedProducts>;
}

interface Ports {
  readonly fallbackLanguage: Language;
  readonly spreadsheets: Spreadsheets;
  readonly catalogueStore: CatalogueStore;
  readonly mediaLibrary: MediaLibrary;
}

export function createProductExport({
  spreadsheets,
  catalogueStore,
  mediaLibrary,
  fallbackLanguage,
}: Ports): ProductExport {
  const forms = formsFor(fallbackLanguage);

  async function keepFiles(catalogue: CatalogueRecords, keepFile: KeepFile): Promise<Map<string, string>> {
    const paths = new Map<string, string>();
    for (const url of addressesIn(catalogue, forms)) {
      const file = await mediaLibrary.read(url);
      if (file) paths.set(url, await keepFile(file.fileName, file.bytes));
    }
    return paths;
  }

  return {
    async write(format, keepFile) {
      const catalogue = await catalogueStore.load();
      const paths = keepFile && (await keepFiles(catalogue, keepFile));
      const sheets = templateSheets(catalogue, format, (url) => paths?.get(url) ?? url, forms);
      return { bytes: await spreadsheets.write(format, sheets), items: catalogue.items.length };
    },
  };
}

function addressesIn(catalogue: CatalogueRecords, forms: Forms): Set<string> {
  const addresses = new Set<string>();
  templateSheets(
    catalogue,
    'csv',
    (url) => {
      addresses.add(url);
      return url;
    },
    forms,
  );
  return addresses;
}
