import { canonicalJson } from '../../shared/canonical-json';

/** Few enough to be offered all at once. */
export type ListedSource = 'form' | 'country' | 'language' | 'category' | 'contact';

export const SEARCHED_SOURCES = ['page', 'product', 'service', 'file'] as const;
export type SearchedSource = (typeof SEARCHED_SOURCES)[number];
export type Source = ListedSource | SearchedSource;

export type Values = Readonly<Record<string, unknown>>;

interface Traits {
  readonly isOptional?: boolean;
  readonly usual?: unknown;
  /** Names its label and hint, where its key would mislead. */
  readonly name?: string;
  /** It exists only while a field beside it has one of these values. */
  readonly when?: { readonly key: string; readonly values: readonly string[] };
  /** A table's cell has one, and may be empty. */
  readonly role?: string;
}

type Plain<Kind extends string> = Kind extends string ? { readonly kind: Kind } : never;

/** The fields of blocks, and the further kinds that settings and records need. Forms are drawn and read by these. */
export type EditorField = Traits &
  (
    | Plain<'line' | 'paragraph' | 'richText' | 'picture' | 'video' | 'link' | 'file'>
    | Plain<'slug' | 'flag' | 'number' | 'date' | 'protection' | 'document' | 'wording'>
    | { readonly kind: 'choice'; readonly options?: readonly string[] }
    | { readonly kind: 'pick'; readonly source: SearchedSource }
    | { readonly kind: 'select' | 'ticks'; readonly source: ListedSource }
    | { readonly kind: 'list'; readonly itemName: string; readonly of: EditorField }
    | { readonly kind: 'group'; readonly fields: EditorFields }
  );

export interface EditorFields {
  readonly [key: string]: EditorField;
}

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const valuesOf = (value: unknown): Values => (isValues(value) ? value : {});
export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || canonicalJson(a) === canonicalJson(b);
}

export function fieldsInUse(fields: EditorFields, values: Values): [key: string, field: EditorField][] {
  return Object.entries(fields).filter(([, { when }]) => !when || when.values.includes(textOf(values[when.key])));
}

export function blankValues(fields: EditorFields): Values {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, blankOf(field)]));
}

export function blankOf(field: EditorField): unknown {
  if (field.isOptional || field.usual !== undefined) return field.usual;
  switch (field.kind) {
    case 'line':
    case 'paragraph':
      return '';
    case 'richText':
    case 'list':
    case 'ticks':
      return [];
    case 'flag':
      return false;
    case 'choice':
      return field.options?.[0];
    case 'group':
      return blankValues(field.fields);
    default:
      return undefined;
  }
}

/** The same group is a grid on screen, and its rows must be as long as its head. */
export function isGrid({ head, rows }: EditorFields): boolean {
  return head?.kind === 'list' && rows?.kind === 'list' && rows.of.kind === 'list';
}
