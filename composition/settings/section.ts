import { z } from 'zod';
import { languageCode } from '~/domain/shared/language-schema';

/** One top-level key of `settings.yaml`. */
export interface Section<Schema extends z.ZodType = z.ZodType> {
  readonly schema: Schema;
  /** The environment variables that override it, each with the dotted path of its setting. */
  readonly environment: Readonly<Record<string, string>>;
  /** The paths of its secrets, which must not keep the demo's values. */
  readonly secrets: readonly string[];
}

export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
  { environment = {}, secrets = [] }: Partial<Omit<Section, 'schema'>> = {},
): Section<z.ZodType<z.output<z.ZodObject<Shape>>>> {
  return { schema: group(shape), environment, secrets };
}

/** Nested settings that may be left out as a whole, and then take their defaults. */
export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => value ?? {}, z.strictObject(shape));
}

// A value from the environment is always text, so these also read their value from text.

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number> => {
  const error = `expected a whole number from ${least}${most === Number.MAX_SAFE_INTEGER ? ' up' : ` to ${most}`}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};

export const yesOrNo: z.ZodType<boolean> = z.union([z.boolean(), z.stringbool()], { error: 'expected true or false' });

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',').map((entry) => entry.trim()) : value),
    z.array(item),
  );

export const text: z.ZodType<string> = z
  .string({ error: 'expected text' })
  .min(1, { error: 'expected text that is not empty' });

export const webAddress: z.ZodType<string> = z.url({
  protocol: /^https?$/,
  error: 'expected an address that starts with http:// or https://',
});

export const origin: z.ZodType<string> = webAddress
  .refine((address) => !URL.canParse(address) || new URL(address).href === `${new URL(address).origin}/`, {
    error: 'expected a scheme and a host without a path, such as https://www.example.com',
  })
  .transform((address) => new URL(address).origin);

export const language = languageCode;

export const localeTag = z.string().regex(/^[a-z]{2}(?:-[A-Z]{2})?$/, { error: 'expected a locale such as de-AT' });

export const brandFile = z.string().regex(/^\w[\w.-]*$/, { error: 'expected the name of a file in the brand folder' });
