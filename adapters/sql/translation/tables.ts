import type { Language } from '~/domain/shared/language';
import type { TranslationRecord } from '~/domain/translation/translation-port';
import type { Json } from '../columns';

export interface TranslationTables {
  interface_texts: { language: Language; key: string; text: string };
  page_translations: { page_id: string; stage: 'DRAFT'; language: Language; record: Json<TranslationRecord> };
}
