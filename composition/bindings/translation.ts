import { createHygraphTranslations } from '~/adapters/graphql/content/hygraph-translations';
import { createSqlTranslations } from '~/adapters/sql/translation/sql-translations';
import { xliffFiles } from '~/adapters/xliff/xliff-files';
import { createExportTranslations, type ExportTranslations } from '~/domain/editorial/translation/export-translations';
import { createImportTranslations, type ImportTranslations } from '~/domain/editorial/translation/import-translations';
import { siteFolderBaseline } from '~/domain/editorial/translation/site-folder-baseline';
import { LARGEST_UPLOAD_BYTES, type TranslationFiles } from '~/domain/editorial/translation/translation-files';
import type { TranslationPort } from '~/domain/editorial/translation/translation-port';
import { createTranslationRounds, type TranslationRounds } from '~/domain/editorial/translation/translation-rounds';
import { EDITOR_SEGMENT } from '~/domain/routing/areas';
import { from, type Area } from '../wiring';

export interface TranslationDependencies {
  translationPort: TranslationPort;
  translationFiles: TranslationFiles;
  translationRounds: TranslationRounds;
  exportTranslations: ExportTranslations;
  importTranslations: ImportTranslations;
}

export const translationArea: Area<TranslationDependencies> = {
  provides: {
    translationPort: from(['hygraph', 'database', 'clock'], ({ hygraph, ...ports }) =>
      hygraph ? createHygraphTranslations(hygraph) : createSqlTranslations(ports),
    ),
    translationFiles: from([], () => xliffFiles),
    translationRounds: from(['translationPort'], createTranslationRounds),
    exportTranslations: from(['translationPort', 'translationFiles', 'clock'], createExportTranslations),
    importTranslations: from(
      ['translationPort', 'translationFiles', 'contentSource', 'contentEvents', 'clock'],
      createImportTranslations,
    ),
  },
  // A site folder fills the embedded store, wherever the site reads its content.
  siteFolderParts: from(['database', 'clock'], (ports) => [siteFolderBaseline(createSqlTranslations(ports))]),
  // The preview hands the upload back as Base64, which is a third longer.
  bodyLimits: from([], () => [
    { path: new RegExp(`/${EDITOR_SEGMENT}/translations/import(?:\\.data)?$`), bytes: 2 * LARGEST_UPLOAD_BYTES },
  ]),
};
