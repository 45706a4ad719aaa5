import { z } from 'zod';
import { LANGUAGES } from '~/domain/shared/language';
import { placeholdersIn } from './patterns';

const MOST_WILDCARDS = 4;

const pattern = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(200, 'is longer than 200 characters')
  .refine((written) => written.split(/[*{]/).length <= MOST_WILDCARDS + 1, `has more than ${MOST_WILDCARDS} wildcards`);

const oneOrMore = (item: z.ZodType<string>): z.ZodType<string[]> =>
  z.preprocess((written) => (typeof written === 'string' ? [written] : written), z.array(item));

const patterns = oneOrMore(pattern);
const flag = z.union([z.boolean(), z.stringbool()], { error: 'expected true or false' });

const columnRule = z.preprocess(
  (written) => (typeof written === 'string' || Array.isArray(written) ? { from: written } : written),
  z.strictObject({
    /** The first that is filled counts. Images and related products come from all. */
    from: patterns,
    except: patterns.optional(),
    /** Parts a list, unless a backslash stands before it. */
    separator: z.string().min(1).optional(),
    html: flag.optional(),
    /** What stands for a line break. */
    lineBreak: z.string().min(1).optional(),
    /** Turns a code such as `wire_cutting` into words. */
    codes: flag.optional(),
    values: z.record(z.string(), z.string()).optional(),
    default: z.string().optional(),
    factor: z.coerce.number({ error: 'expected a number such as 0.001' }).positive('must be more than 0').optional(),
    /** The column that names each value's unit. */
    unit: pattern.optional(),
    /** The specification is the product's, though it stands in a variant's row. */
    ofProduct: flag.optional(),
  }),
);

/** How another system's export becomes rows of the catalogue's template, from a file or from a screen. */
export const productMapping = z
  .strictObject({
    /** Headings that all stand in such an export, and in no other. */
    recognise: z.array(patterns).optional(),
    /** By the template's heading, or a specification's. */
    columns: z.record(z.string(), columnRule),
    /** Specifications whose name stands in one column and whose value in another. */
    pairs: z
      .array(
        z.strictObject({
          name: pattern,
          value: pattern,
          shown: pattern.optional(),
          separator: z.string().min(1).optional(),
        }),
      )
      .optional(),
    /** What other rows call a row by. A column may have a prefix, as in `id:{ID}`. */
    keys: patterns.optional(),
    variants: z.strictObject({ of: patterns, id: patterns.optional(), name: patterns.optional() }).optional(),
    /** A row is left out if such a column holds any other value. */
    only: z.record(z.string(), oneOrMore(z.string())).optional(),
    /** Cells that say nothing. */
    empty: oneOrMore(z.string()).optional(),
    /** For the codes in headings that do not start with the language's own. */
    languages: z.record(z.string(), z.enum(LANGUAGES, { error: 'expected a language code such as de' })).optional(),
    units: z.record(z.string(), z.string()).optional(),
    /** Columns that are left out without a word. */
    ignore: patterns.optional(),
  })
  .superRefine(({ columns }, context) => {
    for (const [heading, { from }] of Object.entries(columns)) {
      const lacking = placeholdersIn(heading).find((name) =>
        from.some((source) => !placeholdersIn(source).includes(name)),
      );
      if (lacking)
        context.addIssue({ code: 'custom', path: ['columns', heading], message: `each source needs {${lacking}} too` });
    }
  });

export type ProductMapping = z.infer<typeof productMapping>;
export type ColumnRule = ProductMapping['columns'][string];
