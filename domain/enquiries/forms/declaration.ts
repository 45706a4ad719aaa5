import { z } from 'zod';
import { isEmailAddress } from '~/domain/shared/email-address';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';
import { ATTACHMENT_SEGMENT, DOWNLOAD_SEGMENT, SUBSCRIBE_FORM, SUBSCRIPTION_SEGMENT } from '../addresses';
import { fileRulesOf, flag, formField, isHidden, MOST_MEGABYTES, type FormField } from './fields';
import { textKeyOf, wording, type Wording } from './wording';

/** The product's own screens show these, so each exists until a site declares its own of that name. */
export const STANDARD_FORMS = ['expert', 'oss', 'whitepaper', 'feedback'] as const;

const MOST_FIELDS = 60;

export const TAKEN_FORM_NAMES = new Set([SUBSCRIBE_FORM, SUBSCRIPTION_SEGMENT, DOWNLOAD_SEGMENT, ATTACHMENT_SEGMENT]);

const oneOrMore = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((written) => (typeof written === 'string' ? [written] : written), z.array(item));

const country = z
  .string()
  .toUpperCase()
  .refine((code) => WORLD_COUNTRY_CODES.includes(code), 'expected a country code such as CH');

const recipientRule = z.strictObject({
  countries: oneOrMore(country).optional(),
  /** By field: the answers of which one must be given. */
  answers: z.record(z.string(), oneOrMore(z.string())).optional(),
  to: oneOrMore(z.string().refine(isEmailAddress, 'expected one email address; put several in [ ]')),
});

const shape = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z][a-z\d-]{0,63}$/, 'a form is named in small letters a to z, digits and "-"')
    .refine((id) => !TAKEN_FORM_NAMES.has(id), { error: ({ input }) => `no form can be named "${String(input)}"` }),
  title: wording,
  lead: wording.optional(),
  submit: wording.optional(),
  sent: wording.optional(),
  /** Shows only its first question until that is answered. */
  compact: flag.optional(),
  fields: z.array(formField).min(1, 'needs at least one field').max(MOST_FIELDS, `takes at most ${MOST_FIELDS} fields`),
  recipients: z.array(recipientRule).optional(),
});

export type FormDeclaration = z.infer<typeof shape>;

export type Flaw = readonly [path: readonly (string | number)[], message: string];

const flawIf = (isWrong: boolean, ...flaw: Flaw): Flaw[] => (isWrong ? [flaw] : []);

/** The first email field is the sender's: replies go there, and it tells whose data an enquiry is. */
export function firstOfType<Field extends Pick<FormField, 'type'>>(
  fields: readonly Field[],
  type: FormField['type'],
): Field | undefined {
  return fields.find((field) => field.type === type);
}

function flawsOfFields({ id, fields, compact }: FormDeclaration): Flaw[] {
  const megabytes = fields.reduce((sum, field) => sum + (field.type === 'file' ? fileRulesOf(field).megabytes : 0), 0);
  const isWhitepaper = id === 'whitepaper';
  const ofEach = fields.flatMap((field, at) => [
    ...flawIf(
      fields.findIndex(({ name }) => name === field.name) < at,
      ['fields', at, 'name'],
      `"${field.name}" is listed twice`,
    ),
    ...flawIf(
      isWhitepaper && ['file', 'subject'].includes(field.name),
      ['fields', at, 'name'],
      `"${field.name}" names the document in this form; choose another`,
    ),
    ...flawIf(
      isHidden(field) && field.required === true,
      ['fields', at, 'required'],
      'nobody can fill in a hidden field',
    ),
    ...flawIf(
      field.type === 'number' && (field.min ?? -Infinity) > (field.max ?? Infinity),
      ['fields', at, 'max'],
      'is less than min',
    ),
  ]);
  return [
    ...ofEach,
    ...flawIf(
      megabytes > MOST_MEGABYTES,
      ['fields'],
      `the file fields take ${megabytes} MB together, and the limit is ${MOST_MEGABYTES}; set their megabytes`,
    ),
    ...flawIf(
      compact === true && fields.find((field) => !isHidden(field))?.type !== 'choice',
      ['compact'],
      'needs a choice as the first field',
    ),
    ...flawIf(
      isWhitepaper && firstOfType(fields, 'email')?.required !== true,
      ['fields'],
      'this form mails a link, so it needs a required email field',
    ),
  ];
}

function flawsOfRecipients({ fields, recipients = [] }: FormDeclaration): Flaw[] {
  function ofAnswers(name: string, wanted: readonly string[], path: Flaw[0]): Flaw[] {
    const field = fields.find((one) => one.name === name);
    if (!field) return [[path, 'the form has no such field']];
    if (field.type === 'product') return [];
    if (!('options' in field)) return [[path, 'only a choice, several choices or a product can choose recipients']];
    return wanted
      .filter((answer) => !field.options.some(({ value }) => value === answer))
      .map((answer) => [path, `"${answer}" is none of its options' values`]);
  }
  return recipients.flatMap(({ countries, answers = {} }, at) => [
    ...flawIf(
      countries !== undefined && !firstOfType(fields, 'country'),
      ['recipients', at, 'countries'],
      'the form has no country field',
    ),
    ...flawIf(
      recipients.slice(0, at).some((earlier) => !earlier.countries && !earlier.answers),
      ['recipients', at],
      'this rule is never reached, because an earlier one fits everything',
    ),
    ...Object.entries(answers).flatMap(([name, wanted]) =>
      ofAnswers(name, wanted, ['recipients', at, 'answers', name]),
    ),
  ]);
}

function refusing(
  flawsOf: (form: FormDeclaration) => Flaw[],
): (form: FormDeclaration, context: z.RefinementCtx) => void {
  return (form, context) => {
    for (const [path, message] of flawsOf(form)) context.addIssue({ code: 'custom', path: [...path], message });
  };
}

/** A form, whether it comes from a site folder, the database or a screen. */
export const formDeclaration: z.ZodType<FormDeclaration> = shape.superRefine(
  refusing((form) => [...flawsOfFields(form), ...flawsOfRecipients(form)]),
);

function wordingsOf(form: FormDeclaration): (readonly [path: Flaw[0], written: Wording | undefined])[] {
  return [
    ...(['title', 'lead', 'submit', 'sent'] as const).map((key) => [[key], form[key]] as const),
    ...form.fields.flatMap((field, at) => [
      ...(['label', 'hint', 'error'] as const).map((key) => [['fields', at, key], field[key]] as const),
      ...('options' in field ? field.options : []).map(
        ({ label }, place) => [['fields', at, 'options', place, 'label'], label] as const,
      ),
    ]),
  ];
}

/** For a form on its way in. A stored one must still open when a text that it names is gone. */
export function withKnownTexts(isText: (key: string) => boolean): z.ZodType<FormDeclaration> {
  return formDeclaration.superRefine(
    refusing((form) =>
      wordingsOf(form).flatMap(([path, written]) => {
        const key = textKeyOf(written);
        return flawIf(key !== undefined && !isText(key), path, `the interface has no text "${key}"`);
      }),
    ),
  );
}
