import { createHygraphTranslations } from '~/adapters/graphql/content/hygraph-translations';
import { createSqlTranslations } from '~/adapters/sql/translation/sql-translations';
import { createXliffFiles } from '~/adapters/xliff/xliff-files';
import { createWrite } from '~/domain/access/write';
import type { Transactions } from '~/domain/shared/transactions';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import { createExportTranslations, type ExportTranslations } from '~/domain/translation/export-translations';
import { createImportTranslations, type ImportTranslations } from '~/domain/translation/import-translations';
import { siteFolderBaseline } from '~/domain/translation/site-folder-baseline';
import { LARGEST_UPLOAD_BYTES, type TranslationFiles } from '~/domain/translation/translation-files';
import type { TranslationPort } from '~/domain/translation/translation-port';
import { createTranslationRounds, type TranslationRounds } from '~/domain/translation/translation-rounds';
import type { TranslationWritePorts } from '~/domain/translation/translation-write';
import { from, type Area } from '../wiring';
import { areEmbedded, transactionsOver } from './embedded-stores';

export interface TranslationDependencies {
  translationPort: TranslationPort;
  translationWrite: TranslationWritePorts;
  translationFiles: TranslationFiles;
  translationRounds: TranslationRounds;
  exportTranslations: ExportTranslations;
  importTranslations: ImportTranslations;
}

declare module '../dependencies' {
  interface Dependencies extends TranslationDependencies {}
}

/** The store's drafts are not those of a maintainer's own content source, and must not pass for them. */
const NOTHING_TO_TRANSLATE: TranslationPort = {
  pages: async () => [],
  save: () => Promise.reject(new Error('The content source only reads.')),
};

export const translationArea: Area<TranslationDependencies> = {
  provides: {
    translationPort: from(['contentOwner', 'hygraph', 'database', 'clock'], ({ contentOwner, hygraph, ...ports }) => {
      if (contentOwner === 'adapter') return NOTHING_TO_TRANSLATE;
      return hygraph ? createHygraphTranslations(hygraph) : createSqlTranslations(ports);
    }),
    translationWrite: from(
      ['translationPort', 'contentOwner', 'contentSource', 'database', 'importLedger', 'auditTrail', 'clock'],
      ({ database, importLedger, contentSource, ...ports }) => {
        const inTurn: Transactions = {
          atomically: (work) => database.atomically(() => importLedger.lock().then(work)),
        };
        const transactions = areEmbedded(database, contentSource) ? inTurn : transactionsOver(database, contentSource);
        return { ...ports, write: createWrite({ ...ports, transactions }) };
      },
    ),
    translationFiles: from(['settings'], ({ settings }) => createXliffFiles(settings.sites.usualLocales)),
    translationRounds: from(['translationWrite'], ({ translationWrite }) => createTranslationRounds(translationWrite)),
    exportTranslations: from(['translationWrite', 'translationFiles', 'clock'], ({ translationWrite, ...ports }) =>
      createExportTranslations({ ...translationWrite, ...ports }),
    ),
    importTranslations: from(
      ['contentRules', 'translationWrite', 'translationFiles', 'contentSource', 'contentEvents', 'clock'],
      ({ translationWrite, ...ports }) => createImportTranslations({ ...translationWrite, ...ports }),
    ),
  },
  // A site folder fills the embedded store, wherever the site reads its content.
  siteFolderParts: from(['database', 'clock'], (ports) => [siteFolderBaseline(createSqlTranslations(ports))]),
  // The preview hands the upload back as Base64, which is a third longer.
  bodyLimits: from([], () => [
    { path: new RegExp(`/${EDITOR_SEGMENT}/translations/import(?:\\.data)?$`), bytes: 2 * LARGEST_UPLOAD_BYTES },
  ]),
};
