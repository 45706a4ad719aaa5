import { createContext, use } from 'react';
import type { EditorField, ListedSource } from '~/domain/editorial/fields/editor-fields';
import type { Language, Localized } from '~/domain/shared/language';
import type { Option } from '~/ui/kit/fields';

export type Listed = Readonly<Record<ListedSource | 'role', readonly Option[]>>;

/** What every field of one form knows. */
export interface FormSetting {
  /** The one being written. */
  readonly language: Language;
  readonly fallbackLanguage: Language;
  /** By path. */
  readonly complaints: Readonly<Record<string, string>>;
  readonly listed: Listed;
  /** The language of the texts that stand above a translation's fields. */
  readonly sourceLanguage?: Language;
  /** The interface texts that a declared form names, by key. */
  readonly sayings?: Readonly<Record<string, Localized<string>>>;
  readonly isReadOnly?: boolean;
}

export const FormSettingContext = createContext<FormSetting | undefined>(undefined);

export function useFormSetting(): FormSetting {
  const setting = use(FormSettingContext);
  if (!setting) throw new Error('A field needs a FormSettingContext above it.');
  return setting;
}

export interface FieldProps<Kind extends EditorField['kind'] = EditorField['kind']> {
  readonly field: EditorField & { readonly kind: Kind };
  /** Its key among the labels and hints. */
  readonly name: string;
  readonly label: string;
  readonly path: string;
  readonly value: unknown;
  /** The same field's value in the source language. */
  readonly source?: unknown;
  readonly onChange: (value: unknown) => void;
}

export function hasComplaint({ complaints }: FormSetting, path: string): boolean {
  return Object.keys(complaints).some((one) => `${one}.`.startsWith(`${path}.`));
}
