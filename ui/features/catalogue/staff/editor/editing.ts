import type { ItemRecord } from '~/domain/catalogue/import/records';
import type { Language } from '~/domain/shared/language';
import type { ProductEditorPage } from '../product-editor.server';

/** What each section of the editor works on. */
export interface SectionProps {
  readonly page: ProductEditorPage;
  readonly item: ItemRecord;
  readonly language: Language;
  readonly change: (change: Partial<ItemRecord>) => void;
}

export function patched<Entry>(list: readonly Entry[], at: number, change: Partial<Entry>): Entry[] {
  return list.map((entry, index) => (index === at ? { ...entry, ...change } : entry));
}

/** An emptied entry goes, so that the record is again what it was before anything was typed. */
export function withEntry<Entries extends Readonly<Partial<Record<string, string>>>>(
  entries: Entries,
  key: string,
  text: string,
): Entries {
  return Object.fromEntries(Object.entries({ ...entries, [key]: text }).filter(([, value]) => value !== '')) as Entries;
}
