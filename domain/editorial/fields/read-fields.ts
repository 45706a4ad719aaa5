import { z } from 'zod';
import { mapRichText, type Line, type RichNode, type RichText, type TextRun } from '../../content/blocks/rich-text';
import { storedImage, storedRichText } from '../../content/blocks/stored-blocks';
import { linkedFileSlugs, seemingFileSlugs } from '../../content/files/file-mentions';
import { exactTime, WHOLE_DAY } from '../../content/pages/embargo';
import { isSlug } from '../../content/pages/page';
import type { Image } from '../../media/image';
import type { MediaItem } from '../../media/media-items';
import type { Timestamp } from '../../shared/clock';
import type { Link } from '../../sites/addresses/link';
import { parseTarget, targetOf } from '../../sites/addresses/link-target';
import { storedLink } from '../../sites/stored-sites';
import {
  fieldsInUse,
  isGrid,
  itemsOf,
  type EditorField,
  type EditorFields,
  type Source,
  type Values,
} from './editor-fields';

export const COMPLAINTS = [
  'missing',
  'unknown',
  'slug',
  'link',
  'picture',
  'video',
  'date',
  'grid',
  'address-taken',
  'parent',
  'old-address',
  'taken',
  'loop',
  'home-page',
  'slug-in-use',
] as const;
export type Complaint = (typeof COMPLAINTS)[number];

/** By path, as in `blocks.hero-1.links.0`. */
export type Complaints = Readonly<Record<string, Complaint>>;

export interface Reference {
  readonly source: Source;
  readonly value: string;
  readonly path: string;
  /** A link that only looks like a file's address, and so need not lead to one. */
  readonly isSeeming?: true;
}

/** What one reading knows beforehand, and what it finds. */
export interface FieldReading {
  /** By address. */
  readonly media: ReadonlyMap<string, MediaItem>;
  readonly complaints: Record<string, Complaint>;
  readonly references: Reference[];
}

/** As a site folder would give it back. */
function tidy(text: string): string {
  return text
    .toWellFormed()
    .replaceAll(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replaceAll(/[^\P{Cc}\n\t]|[\uFEFF\uFFFE\uFFFF]/gu, '')
    .normalize('NFC');
}

const words = z.string().transform(tidy);
const isRemote = (url: string): boolean => /^https?:\/\/[^\s/\\]\S*$/i.test(url);
const protection = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({ kind: z.literal('password'), hash: z.string().optional() }),
  z.object({ kind: z.literal('role'), role: words }),
]);

/**
 * Turns what a form holds into exactly what an export and an import would give back, and notes what is unfinished.
 * It throws a `ZodError` for a shape that no form sends.
 */
export function readFields(fields: EditorFields, typed: unknown, path: string, reading: FieldReading): Values {
  const values = z.record(z.string(), z.unknown()).parse(typed);
  const read = fieldsInUse(fields, values).map(
    ([key, field]) => [key, readField(field, values[key], path ? `${path}.${key}` : key, reading)] as const,
  );
  const width = isGrid(fields) ? itemsOf(values['head']).length : 0;
  if (width > 0 && itemsOf(values['rows']).some((row) => itemsOf(row).length !== width)) {
    reading.complaints[`${path}.rows`] = 'grid';
  }
  return Object.fromEntries(read.filter(([, value]) => value !== undefined));
}

function readField(field: EditorField, typed: unknown, path: string, reading: FieldReading): unknown {
  const complain = (complaint: Complaint): undefined => void (reading.complaints[path] ??= complaint);

  function refer(source: Source, value: string): string {
    reading.references.push({ source, value, path });
    return value;
  }

  function readLink({ text, ...link }: Link): Link | undefined {
    const target = parseTarget(tidy(targetOf(link)).trim());
    if (!target.ok) return complain('link');
    const { value } = target;
    if (value.kind === 'page') refer('page', value.pageId);
    for (const slug of linkedFileSlugs([value])) refer('file', slug);
    for (const slug of seemingFileSlugs([value]))
      reading.references.push({ source: 'file', value: slug, path, isSeeming: true });
    const opensTab = value.kind === 'page' && link.kind === 'page' && link.openInNewTab === true;
    return { ...value, ...(text && { text: tidy(text) }), ...(opensTab && { openInNewTab: true }) };
  }

  function readImage({ url, alt, focus, width, height }: Image): Image {
    const known = reading.media.get(url)?.image;
    if (!known && !isRemote(url)) complain('picture');
    const size = z.int().min(0).max(999_999).optional();
    return { ...(known ?? { url, width: size.parse(width), height: size.parse(height) }), alt: tidy(alt), focus };
  }

  const isBlank = typed === undefined || typed === null || (typeof typed === 'string' && typed.trim() === '');
  if (isBlank) return field.role === undefined ? (field.isOptional ? undefined : complain('missing')) : '';

  switch (field.kind) {
    case 'line':
    case 'paragraph':
      return words.parse(typed);
    case 'slug':
      return isSlug(words.parse(typed)) ? words.parse(typed) : complain('slug');
    case 'flag':
      return z.boolean().parse(typed);
    case 'number':
      return z.number().parse(typed);
    case 'wording':
      return typed;
    case 'date':
      return z.iso.datetime().safeParse(typed).success ? spelledDate(words.parse(typed)) : complain('date');
    case 'choice':
      return field.options ? z.enum(field.options).parse(typed) : refer('form', words.parse(typed));
    case 'file':
      return refer('file', words.parse(typed));
    case 'pick':
    case 'select':
      return refer(field.source, words.parse(typed));
    case 'ticks':
      return z
        .array(words)
        .parse(typed)
        .map((value) => refer(field.source, value));
    case 'protection': {
      const value = protection.parse(typed);
      return value.kind === 'role' && value.role.trim() === '' ? complain('missing') : value;
    }
    case 'picture':
      return readImage(storedImage.parse(typed));
    case 'document':
      return reading.media.has(words.parse(typed)) ? typed : complain('unknown');
    case 'video': {
      const url = words.parse(typed).trim();
      return reading.media.has(url) || isRemote(url) ? url : complain('video');
    }
    case 'link':
      return readLink(storedLink.parse(typed));
    case 'richText':
      return rebuilt(mapRichText(storedRichText.parse(typed), { link: readLink, image: readImage }));
    case 'list':
      return z
        .array(z.unknown())
        .parse(typed)
        .map((item, index) => readField(field.of, item, `${path}.${index}`, reading));
    case 'group':
      return readFields(field.fields, typed, path, reading);
  }
}

function spelledDate(instant: string): Timestamp {
  return instant.endsWith(WHOLE_DAY) ? instant : exactTime(new Date(instant));
}

/** With no key that the stored form lets through but a site folder lacks. */
function rebuilt(text: RichText): RichText {
  const run = ({ text: said, marks = [] }: TextRun): TextRun => ({
    type: 'text',
    text: tidy(said),
    ...(marks.length > 0 && { marks }),
  });
  const line = (inlines: Line): Line =>
    inlines.map((one) =>
      one.type === 'text' ? run(one) : { type: 'link', link: one.link, children: one.children.map(run) },
    );

  return text.map((node): RichNode => {
    switch (node.type) {
      case 'paragraph':
        return { type: 'paragraph', children: line(node.children) };
      case 'heading':
        return { type: 'heading', level: node.level, children: line(node.children) };
      case 'list': {
        const start = z.int().min(0).max(999_999).catch(1).parse(node.start);
        return { type: 'list', ordered: node.ordered, ...(start !== 1 && { start }), items: node.items.map(rebuilt) };
      }
      case 'quote':
        return { type: 'quote', children: rebuilt(node.children) };
      case 'code':
        return { type: 'code', text: tidy(node.text) };
      case 'image':
        return { type: 'image', image: node.image };
      case 'table':
        return { type: 'table', head: node.head.map(line), rows: node.rows.map((row) => row.map(line)) };
    }
  });
}
