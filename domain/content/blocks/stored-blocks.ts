import { z } from 'zod';
import type { Image } from '~/domain/media/image';
import { optionalString, storedLink } from '~/domain/sites/stored-sites';
import type { Focus } from '../../media/image';
import type { Block } from './blocks';
import { BLOCK_FIELDS } from './declarations';
import type { Field, Fields } from './fields';
import type { RichText } from './rich-text';

const percent = z.int().min(0).max(100);
export const storedFocus: z.ZodType<Focus> = z.object({ x: percent, y: percent });

export const storedImage: z.ZodType<Image> = z.looseObject({
  url: z.string(),
  alt: z.string(),
  width: z.number().optional(),
  height: z.number().optional(),
  resizeUrl: optionalString,
  focus: storedFocus.optional(),
});

const text = z.string();
const run = z.looseObject({
  type: z.literal('text'),
  text,
  marks: z.array(z.enum(['bold', 'italic', 'underline', 'code'])).optional(),
});
const line = z.array(
  z.discriminatedUnion('type', [
    run,
    z.looseObject({ type: z.literal('link'), link: storedLink, children: z.array(run) }),
  ]),
);

const richText: z.ZodType<RichText> = z.lazy(() =>
  z.array(
    z.discriminatedUnion('type', [
      z.looseObject({ type: z.literal('paragraph'), children: line }),
      z.looseObject({ type: z.literal('heading'), level: z.literal([2, 3, 4]), children: line }),
      z.looseObject({
        type: z.literal('list'),
        ordered: z.boolean(),
        start: z.number().optional(),
        items: z.array(richText),
      }),
      z.looseObject({ type: z.literal('quote'), children: richText }),
      z.looseObject({ type: z.literal('code'), text }),
      z.looseObject({ type: z.literal('image'), image: storedImage }),
      z.looseObject({ type: z.literal('table'), head: z.array(line), rows: z.array(z.array(line)) }),
    ]),
  ),
);

export { richText as storedRichText };

const SCHEMAS = {
  line: text,
  paragraph: text,
  richText,
  picture: storedImage,
  video: text,
  link: storedLink,
  file: text,
};

function schemaOf(field: Field): z.ZodType {
  if (field.kind === 'choice') return field.options ? z.enum(field.options) : text;
  if (field.kind === 'list') return z.array(schemaOf(field.of));
  return field.kind === 'group' ? z.looseObject(shapeOf(field.fields)) : SCHEMAS[field.kind];
}

function shapeOf(fields: Fields): z.ZodRawShape {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      field.isOptional ? schemaOf(field).optional() : schemaOf(field),
    ]),
  );
}

const blocks = Object.entries<Fields>(BLOCK_FIELDS).map(([type, fields]) =>
  z.looseObject({ type: z.literal(type), id: text, ...shapeOf(fields) }),
);
type Option = (typeof blocks)[number];

/** The compiler cannot see that it and `Block` follow from the same fields. */
export const storedBlocks = z.array<z.ZodType>(
  z.discriminatedUnion('type', blocks as [Option, ...Option[]]),
) as z.ZodType<readonly Block[]>;
