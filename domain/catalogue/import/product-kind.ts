import { granted } from '~/domain/access/actor';
import type { ContentEvents } from '~/domain/content/content-changed';
import type { Language } from '~/domain/shared/language';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import type { Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import {
  catalogueOfEntries,
  entriesOfCatalogue,
  storedCatalogueEntry,
  withOwnOrderOnly,
  type CatalogueEntry,
} from './catalogue-entries';
import { headingIn, HEADINGS, isNotesColumn, TRANSLATED_HEADINGS } from './columns';
import { formsFor } from './forms';
import type { ProductMapping } from './mapping/mapping';
import { mappingOfCells, meaningOf, namesParent, proposeMapping, VARIANT_OF } from './mapping/propose-mapping';
import type { MediaFolder } from './media-references';
import type { ProductExport } from './product-export';
import type { ProductImport } from './product-import';
import type { CatalogueStore, SpecificationRecord } from './records';
import { showingEntries } from './shown-records';
import { markedAsSpecification, writeSpecificationHeading } from './specification-columns';

interface Ports {
  readonly isReadOnly: boolean;
  readonly fallbackLanguage: Language;
  readonly decimalMark?: DecimalMark;
  readonly mediaFolder: () => MediaFolder;
  readonly presets: () => ReadonlyMap<string, ProductMapping>;
  readonly languages: () => Promise<readonly Language[]>;
  readonly lock: () => Promise<unknown>;
  readonly spreadsheets: Spreadsheets;
  readonly productImport: ProductImport;
  readonly productExport: ProductExport;
  readonly catalogueStore: CatalogueStore;
  readonly contentEvents: Pick<ContentEvents, 'raise'>;
}

export function createProductKind(ports: Ports): ImportKind<CatalogueEntry> {
  const { fallbackLanguage, productImport, catalogueStore } = ports;
  const forms = formsFor(fallbackLanguage);
  return {
    name: 'products',
    permission: 'manage-products',
    isReadOnly: ports.isReadOnly,
    stored: storedCatalogueEntry,
    asksFor: ['decimalMark'],

    async columns() {
      const languages = new Set([fallbackLanguage, ...(await ports.languages())]);
      const own = HEADINGS.flatMap((heading) =>
        TRANSLATED_HEADINGS.includes(heading)
          ? Array.from(languages, (language) => headingIn(heading, { language, fallbackLanguage }))
          : [heading],
      );
      return [...own, VARIANT_OF, ...(await catalogueStore.head()).specifications.map(writeSpecificationHeading)];
    },
    columnOf: (heading) => (namesParent(heading) ? VARIANT_OF : meaningOf(heading, fallbackLanguage)),
    otherColumn: (heading) => (isNotesColumn(heading) ? undefined : markedAsSpecification(heading)),
    presetOf: (file) => proposeMapping(file, ports.presets(), ports)?.known,

    async plan(actor, file, { decimalMark = ports.decimalMark, preset, published = [] }) {
      const mapping = preset === undefined ? mappingOfCells(file, fallbackLanguage) : ports.presets().get(preset);
      const { report, before, after, saveFiles } = granted(
        await productImport.plan(actor, file, ports.mediaFolder(), { decimalMark, mapping }),
      );
      const undecided = report.newSpecifications ?? [];
      const specifications = after.specifications.map((one): SpecificationRecord => {
        const heading = writeSpecificationHeading(one);
        return undecided.includes(heading) && !published.includes(heading) ? { ...one, visibility: 'internal' } : one;
      });
      const entries = entriesOfCatalogue(before);
      return {
        ...report,
        saveFiles,
        before: entries,
        after: withOwnOrderOnly(entries, entriesOfCatalogue({ ...after, specifications })),
        show: showingEntries(before, after, forms),
      };
    },

    records: () => ports.lock().then(async () => entriesOfCatalogue(await catalogueStore.load())),

    async store(all, changes) {
      const removed = changes.flatMap(({ before, after }) => (before && !after ? [before] : []));
      const { revision } = await catalogueStore.head();
      if (!(await catalogueStore.replace(revision, catalogueOfEntries(all, removed)))) {
        throw new Error('The catalogue changed although it was locked.');
      }
      await ports.contentEvents.raise({ scopes: ['products'] });
    },

    export: async (format) => (await ports.productExport.write(format)).bytes,
  };
}
