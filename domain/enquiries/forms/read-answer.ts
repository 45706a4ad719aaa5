import { z } from 'zod';
import { isEmailAddress, typedEmail } from '~/domain/shared/email-address';
import { fail, ok, type Result } from '~/domain/shared/result';
import { MEGABYTE } from '~/domain/shared/sizes';
import type { TextKey, TextValues } from '~/domain/shared/texts';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';
import { isAmbiguousNumber, numberText, parseNumber } from '~/domain/transfer/spreadsheets/numbers';
import { BETWEEN_VALUES } from '../addresses';
import type { SentFile } from '../submission';
import { BETWEEN_ANSWERS, fileRulesOf, LONGEST_LINE, LONGEST_MESSAGE, type FileField, type FormField } from './fields';
import { describeExtensions } from './shown-form';

export interface Complaint {
  readonly key: TextKey;
  readonly values?: TextValues;
  /** It names a limit, which the field's own `error` must not hide. */
  readonly isOfLimit?: boolean;
}

/** Empty where nothing was answered. */
type Answer = Result<string, Complaint>;

export const TICKED = 'yes';

const FEWEST_PHONE_DIGITS = 4;

const okIf = (isFit: boolean, answer: string, key: TextKey): Answer => (isFit ? ok(answer) : fail({ key }));
const pastLimit = (key: TextKey, values?: TextValues): Answer => fail({ key, values, isOfLimit: true });

/** Arabic and Persian keyboards type digits and marks of their own. Both sets of digits start at a multiple of 16. */
function withLatinDigits(text: string): string {
  return text
    .replaceAll(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String((digit.codePointAt(0) ?? 0) % 16))
    .replaceAll('\u066B', '.')
    .replaceAll('\u066C', ' ');
}

/** `1.500` is one and a half to some and fifteen hundred to others, so it stays as typed, for a person to read. */
function readNumber(typed: string, { min = -Infinity, max = Infinity }: { min?: number; max?: number }): Answer {
  const text = withLatinDigits(typed.normalize('NFKC'));
  const readings = (['point', 'comma'] as const).flatMap((mark) => {
    const read = parseNumber(text, mark);
    return read.ok ? [read.value] : [];
  });
  const fitting = readings.find((value) => value >= min && value <= max);
  if (fitting !== undefined) return ok(isAmbiguousNumber(text) ? text : numberText(fitting));
  if (readings.length === 0) return fail({ key: 'enquiries.errors.number' });
  return Math.max(...readings) > max
    ? pastLimit('enquiries.errors.atMost', { limit: max })
    : pastLimit('enquiries.errors.atLeast', { limit: min });
}

function readChoices(posted: string, options: readonly { readonly value: string }[]): Answer {
  const ticked = new Set(posted.split(BETWEEN_VALUES).map((value) => value.trim()));
  const chosen = options.map(({ value }) => value).filter((value) => ticked.has(value));
  return okIf(chosen.length === ticked.size, chosen.join(BETWEEN_ANSWERS), 'form.invalid');
}

export function readFiles(files: readonly SentFile[], field: FileField): Answer {
  const { extensions, megabytes, maxFiles } = fileRulesOf(field);
  const hasKnownKind = ({ name }: SentFile): boolean =>
    extensions.some((one) => name.toLowerCase().endsWith(`.${one}`));
  if (files.length > maxFiles) return pastLimit('enquiries.errors.fileCount', { limit: maxFiles });
  if (!files.every(hasKnownKind))
    return pastLimit('enquiries.errors.fileKind', { types: describeExtensions(extensions) });
  if (files.reduce((sum, { size }) => sum + size, 0) > megabytes * MEGABYTE) {
    return pastLimit('enquiries.errors.fileSize', { megabytes });
  }
  if (files.some(({ size }) => size === 0)) return pastLimit('enquiries.errors.fileEmpty');
  return ok(files.map(({ name }) => name).join(BETWEEN_ANSWERS));
}

export function readTyped(
  posted: string,
  field: Exclude<FormField, FileField>,
  productSlugs: ReadonlySet<string>,
): Answer {
  const line = tidyLine(posted);
  if (line === '') return ok('');
  if (field.type === 'choices') return readChoices(posted, field.options);
  if (field.type === 'longText') {
    const text = tidyParagraphs(posted);
    return text.length > LONGEST_MESSAGE ? pastLimit('enquiries.errors.messageTooLong') : ok(text);
  }
  if (line.length > ((field.type === 'text' && field.maxLength) || LONGEST_LINE)) return pastLimit('form.tooLong');

  switch (field.type) {
    case 'text':
      return ok(line);
    case 'email':
      return okIf(isEmailAddress(typedEmail(line)), typedEmail(line), 'enquiries.errors.email');
    case 'phone':
      return okIf((line.match(/\p{Nd}/gu) ?? []).length >= FEWEST_PHONE_DIGITS, line, 'enquiries.errors.phone');
    case 'number':
      return readNumber(line, field);
    case 'date':
      return okIf(z.iso.date().safeParse(line).success, line, 'enquiries.errors.date');
    case 'choice':
      return okIf(
        field.options.some(({ value }) => value === posted.trim()),
        posted.trim(),
        'form.invalid',
      );
    case 'country':
      return okIf(WORLD_COUNTRY_CODES.includes(line), line, 'enquiries.errors.country');
    case 'product':
      return okIf(productSlugs.has(line), line, 'enquiries.errors.product');
    case 'consent':
      return ok(TICKED);
  }
}
