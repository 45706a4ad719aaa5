import { z } from 'zod';
import { HONEYPOT_FIELD } from '../addresses';
import { wording } from './wording';

export const LONGEST_LINE = 200;
export const LONGEST_MESSAGE = 5000;
const MOST_FILES = 10;
export const MOST_MEGABYTES = 50;
const USUAL_MEGABYTES = 20;
/** Drawings and photos. CAD formats have no signature to tell them by, so a file goes by its extension. */
const USUAL_EXTENSIONS = ['pdf', 'dxf', 'dwg', 'step', 'stp', 'igs', 'iges', 'png', 'jpg', 'jpeg', 'zip'];

/** Joins several choices, or the names of several files, in one answer. */
export const BETWEEN_ANSWERS = ' | ';

// YAML gives every value as text, and the database and a screen give it typed.
export const flag = z.union([z.boolean(), z.stringbool({ truthy: ['true', 'yes'], falsy: ['false', 'no'] })], {
  error: 'expected true or false',
});
const figure = z.union(
  [
    z.number(),
    z
      .string()
      .regex(/^-?\d+(?:\.\d+)?$/, 'expected a number such as 2.5')
      .transform(Number),
  ],
  { error: 'expected a number such as 2.5' },
);
const upTo = (most: number): z.ZodType<number> =>
  figure.refine((one) => Number.isInteger(one) && one >= 1 && one <= most, `expected a whole number from 1 to ${most}`);

/** What every form posts, its page's parameters and its export's own columns. */
const TAKEN_NAMES = new Set([
  HONEYPOT_FIELD,
  'from',
  'sent',
  'expired',
  'id',
  'receivedAt',
  'form',
  'language',
  'page',
  'aboutProducts',
]);

const name = z
  .string()
  .regex(/^[a-z][\w-]{0,63}$/i, 'expected letters a to z, digits, "-" and "_", starting with a letter')
  .refine((written) => !TAKEN_NAMES.has(written) && !(written in Object.prototype), {
    error: ({ input }) => `"${String(input)}" is taken; choose another`,
  });

const optionValue = z
  .string()
  .trim()
  .regex(/^[^|\p{Cc}]{1,200}$/u, 'expected one line of up to 200 characters, without "|"');

const option = z.preprocess(
  (written) => (typeof written === 'string' ? { value: written } : written),
  z.strictObject({ value: optionValue, label: wording.optional() }),
);

const options = z
  .array(option)
  .min(1, 'needs at least one option')
  .max(300, 'takes at most 300 options')
  .refine((all) => new Set(all.map(({ value }) => value)).size === all.length, 'two options have the same value');

const extension = z
  .string()
  .regex(/^\.?\w{1,10}$/, 'expected an extension such as pdf')
  .transform((written) => written.replace('.', '').toLowerCase());

const common = {
  label: wording,
  hint: wording.optional(),
  /** Shown when the answer is missing or unfit. */
  error: wording.optional(),
  required: flag.optional(),
  /** Shares a row with a neighbour that says so too. */
  half: flag.optional(),
};

const KINDS = [
  z.strictObject({
    name,
    type: z.literal('text'),
    ...common,
    maxLength: upTo(1000).optional(),
    /** Filled by the page or its address, and not shown. */
    hidden: flag.optional(),
  }),
  z.strictObject({
    name,
    type: z.enum(['longText', 'email', 'phone', 'date', 'country', 'product', 'consent']),
    ...common,
  }),
  z.strictObject({ name, type: z.literal('number'), ...common, min: figure.optional(), max: figure.optional() }),
  z.strictObject({ name, type: z.enum(['choice', 'choices']), ...common, options }),
  z.strictObject({
    name,
    type: z.literal('file'),
    ...common,
    accept: z.array(extension).min(1, 'needs at least one extension').optional(),
    /** Of all its files together. */
    megabytes: upTo(MOST_MEGABYTES).optional(),
    maxFiles: upTo(MOST_FILES).optional(),
  }),
] as const;

export const FIELD_TYPES = KINDS.flatMap(({ shape: { type } }) => ('options' in type ? type.options : [type.value]));

export const formField = z.discriminatedUnion('type', KINDS, {
  error: ({ code }) => (code === 'invalid_union' ? `expected one of ${FIELD_TYPES.join(', ')}` : undefined),
});

export type FormField = z.infer<typeof formField>;
export type FieldType = FormField['type'];
export type FileField = Extract<FormField, { type: 'file' }>;

export interface FileRules {
  readonly extensions: readonly string[];
  readonly megabytes: number;
  readonly maxFiles: number;
}

export function fileRulesOf({ accept, megabytes, maxFiles }: FileField): FileRules {
  return { extensions: accept ?? USUAL_EXTENSIONS, megabytes: megabytes ?? USUAL_MEGABYTES, maxFiles: maxFiles ?? 1 };
}

export function isHidden(field: FormField): boolean {
  return field.type === 'text' && field.hidden === true;
}
