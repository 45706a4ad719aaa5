import type { ExportTranslations } from '~/domain/editorial/translation/export-translations';
import type { ImportTranslations } from '~/domain/editorial/translation/import-translations';
import type { TranslationFiles } from '~/domain/editorial/translation/translation-files';
import type { TranslationRounds } from '~/domain/editorial/translation/translation-rounds';

export interface TranslationServices {
  readonly translationRounds: TranslationRounds;
  readonly translationFiles: TranslationFiles;
  readonly exportTranslations: ExportTranslations;
  readonly importTranslations: ImportTranslations;
}
