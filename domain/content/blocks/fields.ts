import type { Image } from '~/domain/media/image';
import type { RichText } from './rich-text';

// The kinds of field that blocks are made of. Whatever reads, writes or walks blocks knows these, and no single block.

interface OfKind<Kind extends string> {
  readonly kind: Kind;
  readonly isOptional?: boolean;
  /** Its value where an author gives none. */
  readonly usual?: unknown;
}

export interface TextField extends OfKind<'line' | 'paragraph'> {
  /** What a translator is told that it is, if not its key. */
  readonly role?: string;
  /** In search results it goes on in the line of the text before it, after this. */
  readonly joinedBy?: string;
}

export interface FileField extends OfKind<'file'> {
  /** Not offered to every reader, but released by the block. */
  readonly isGated?: boolean;
}

export interface ChoiceField<Option extends string = string> extends OfKind<'choice'> {
  /** Absent where the site declares them. */
  readonly options?: readonly Option[];
}

export interface ListField<Item = Field> extends OfKind<'list'> {
  /** Stored translation records hold it, so it never changes. */
  readonly itemName: string;
  readonly of: Item;
}

export interface GroupField<Members = Fields> extends OfKind<'group'> {
  readonly fields: Members;
}

export type Field =
  | TextField
  | OfKind<'richText'>
  | OfKind<'picture'>
  | OfKind<'video'>
  | OfKind<'link'>
  | FileField
  | ChoiceField
  | ListField
  | GroupField;

export interface Fields {
  readonly [key: string]: Field;
}

export const line: TextField = { kind: 'line' };
export const paragraph: TextField = { kind: 'paragraph' };
export const richText = { kind: 'richText' } as const;
export const picture = { kind: 'picture' } as const;
/** A video file, or a page on YouTube or Vimeo. */
export const video = { kind: 'video' } as const;
/** It may lead nowhere when it is shown, so it is optional or stands in a list. */
export const link = { kind: 'link' } as const;
/** A download's slug. */
export const file: FileField = { kind: 'file' };

/** The name of a form. */
export const formName: ChoiceField = { kind: 'choice' };

export function optional<One extends Field>(field: One): One & { readonly isOptional: true } {
  return { ...field, isOptional: true };
}

export function choice<const Option extends string>(
  options: readonly Option[],
  usual?: NoInfer<Option>,
): ChoiceField<Option> {
  return { kind: 'choice', options, usual };
}

export function list<Item extends Field>(itemName: string, of: Item): ListField<Item> {
  return { kind: 'list', itemName, of };
}

export function group<Members extends Fields>(fields: Members): GroupField<Members> {
  return { kind: 'group', fields };
}

export function isText(field: Field): field is TextField {
  return field.kind === 'line' || field.kind === 'paragraph';
}

interface ValueByKind<L> {
  line: string;
  paragraph: string;
  richText: RichText<L>;
  picture: Image;
  video: string;
  link: L;
  file: string;
}

type ValueOf<One, L> =
  One extends ListField<infer Item>
    ? readonly ValueOf<Item, L>[]
    : One extends GroupField<infer Members>
      ? ValuesOf<Members, L>
      : One extends ChoiceField<infer Option>
        ? Option
        : One extends OfKind<infer Kind extends keyof ValueByKind<L>>
          ? ValueByKind<L>[Kind]
          : never;

type OptionalKey<Members> = {
  [Key in keyof Members]: Members[Key] extends { isOptional: true } ? Key : never;
}[keyof Members];

export type ValuesOf<Members, L> = {
  readonly [Key in Exclude<keyof Members, OptionalKey<Members>>]: ValueOf<Members[Key], L>;
} & { readonly [Key in OptionalKey<Members>]?: ValueOf<Members[Key], L> };

/** A field with its value, so that a switch on `kind` knows the value's type. */
export type Filled<L> =
  | (TextField & { readonly value: string })
  | (FileField & { readonly value: string })
  | (ChoiceField & { readonly value: string })
  | (ListField & { readonly value: readonly unknown[] })
  | (GroupField & { readonly value: object })
  | { [Kind in 'richText' | 'picture' | 'video' | 'link']: OfKind<Kind> & { readonly value: ValueByKind<L>[Kind] } }[
      | 'richText'
      | 'picture'
      | 'video'
      | 'link'];

/** Sound because a block's type is derived from its fields. */
export function fill<L>(field: Field, value: unknown): Filled<L> {
  return { ...field, value } as Filled<L>;
}

/** Those that have a value, in the order of their declaration. */
export function filledFields<L>(fields: Fields, values: object): [key: string, field: Filled<L>][] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const value: unknown = Reflect.get(values, key);
    return value === undefined ? [] : [[key, fill<L>(field, value)]];
  });
}
