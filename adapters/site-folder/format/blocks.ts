import { z } from 'zod';
import type { Block } from '~/domain/content/blocks/blocks';
import { BLOCK_FIELDS } from '~/domain/content/blocks/declarations';
import type { Field, Fields } from '~/domain/content/blocks/fields';
import { formatOf, listOf, usually, type Format } from './codecs';
import { image, mediaAddress } from './image';
import { link } from './link';
import { richText } from './rich-text';
import { id, slug, text } from './values';

const FORMATS = { line: text, paragraph: text, richText, picture: image, video: mediaAddress, link, file: slug };

function formatOfField(field: Field): Format<unknown> {
  const format = formatOfValue(field);
  if (field.usual !== undefined) return usually(format, field.usual);
  return field.isOptional ? format.optional() : format;
}

function formatOfValue(field: Field): Format<unknown> {
  if (field.kind === 'choice') return field.options ? z.enum(field.options) : id;
  if (field.kind === 'list') return listOf(formatOfField(field.of));
  return field.kind === 'group' ? formatOfFields(field.fields) : FORMATS[field.kind];
}

/** An author writes `file` and `files` for `fileSlug` and `fileSlugs`. */
const writtenKey = (key: string): string => key.replace(/Slug(?=s?$)/, '');

function formatOfFields(fields: Fields, head: z.ZodRawShape = {}): Format<object> {
  const shape = Object.entries(fields).map(([key, field]) => [writtenKey(key), formatOfField(field)] as const);
  const keys = new Map(Object.keys(fields).map((key) => [writtenKey(key), key]));
  const renamed = (values: object, rename: (key: string) => string): Record<string, unknown> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [rename(key), value]));
  return formatOf<Record<string, unknown>, object>(z.strictObject({ ...head, ...Object.fromEntries(shape) }), {
    decode: (written) => renamed(written, (key) => keys.get(key) ?? key),
    encode: (values) => renamed(values, writtenKey),
  });
}

export const BLOCK_FORMATS = Object.fromEntries(
  Object.entries<Fields>(BLOCK_FIELDS).map(([type, fields]) => [
    type,
    formatOfFields(fields, { type: z.literal(type), id }),
  ]),
) as Readonly<Record<Block['type'], Format<Block>>>;

export function isBlockType(name: string): name is Block['type'] {
  return Object.hasOwn(BLOCK_FORMATS, name);
}

export function formatOfBlock(type: Block['type']): Format<Block> {
  return BLOCK_FORMATS[type];
}

/** Gives the blocks of one page the ids that they have unless they name their own: `hero-1`, `richText-1`, `richText-2`. */
export function blockNumbering(): (type: Block['type']) => string {
  const counts = new Map<string, number>();
  return (type) => {
    const number = (counts.get(type) ?? 0) + 1;
    counts.set(type, number);
    return `${type}-${number}`;
  };
}
