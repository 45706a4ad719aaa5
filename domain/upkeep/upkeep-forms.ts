import { z } from 'zod';
import { readSerials, type Coverage } from '~/domain/machines/serials';
import type { FieldErrors } from '~/domain/shared/field-errors';
import { LANGUAGES, type Language, type Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import { BULLETIN_KINDS, type Bulletin, type Wording } from './bulletin';
import type { MaintenancePlan } from './maintenance';

export type Form = Readonly<Record<string, string>>;
type SpellingOf = (model: string) => string | undefined;

const LONGEST_LINE = 200;
const LONGEST_TEXT = 10_000;
const MOST_MONTHS = 240;

const ERRORS = {
  model: textKey('staff.upkeep.errors.model'),
  serials: textKey('staff.upkeep.errors.serials'),
  needed: textKey('record.paper.needed'),
  tooLong: textKey('form.tooLong'),
};

/** Notes what is wrong with each field as it is read. */
function fieldsOf(form: Form) {
  const errors: Record<string, string> = {};
  function text(name: string, isNeeded: boolean, longest = LONGEST_LINE): string {
    const typed = (longest > LONGEST_LINE ? tidyParagraphs : tidyLine)(form[name] ?? '');
    if (typed.length > longest) errors[name] = ERRORS.tooLong;
    if (typed === '' && isNeeded) errors[name] = ERRORS.needed;
    return typed;
  }
  function model(name: string, spellingOf: SpellingOf): string {
    const known = spellingOf(text(name, true));
    if (known === undefined) errors[name] ??= ERRORS.model;
    return known ?? '';
  }
  const outcome = <Value>(value: Value): Result<Value, FieldErrors> =>
    Object.keys(errors).length > 0 ? fail(errors) : ok(value);
  return { errors, text, model, outcome };
}

/** From `kind`, `model.N` with `serials.N`, and `title.LANGUAGE` with `text.LANGUAGE`. */
export function readBulletin(
  form: Form,
  spellingOf: SpellingOf,
  fallbackLanguage: Language,
): Result<Pick<Bulletin, 'kind' | 'targets' | 'wordings'>, FieldErrors> {
  const { errors, text, model, outcome } = fieldsOf(form);
  const isFilled = (...names: string[]): boolean => names.some((name) => form[name]?.trim());
  const kind = BULLETIN_KINDS.find((known) => known === form['kind']);
  if (!kind) errors['kind'] = textKey('form.choose');

  const rows = Object.keys(form).flatMap((name) => /^model\.(\d+)$/.exec(name)?.[1] ?? []);
  const filled = rows.filter((row) => isFilled(`model.${row}`, `serials.${row}`));
  const targets = (filled.length > 0 ? filled : ['0']).map((row): Coverage => {
    const serials = readSerials(form[`serials.${row}`] ?? '');
    if (!serials.ok) errors[`serials.${row}`] = ERRORS.serials;
    return { model: model(`model.${row}`, spellingOf), serials: serials.ok ? serials.value : [] };
  });

  const wordings = LANGUAGES.filter((one) => one === fallbackLanguage || isFilled(`title.${one}`, `text.${one}`)).map(
    (one): [Language, Wording] => [
      one,
      { title: text(`title.${one}`, true), text: text(`text.${one}`, true, LONGEST_TEXT) },
    ],
  );
  return outcome({ kind: kind ?? 'service', targets, wordings: Object.fromEntries(wordings) });
}

/** From `model`, `months` and `name.LANGUAGE`. */
export function readPlan(
  form: Form,
  spellingOf: SpellingOf,
  fallbackLanguage: Language,
): Result<Pick<MaintenancePlan, 'model' | 'months' | 'names'>, FieldErrors> {
  const { errors, text, model, outcome } = fieldsOf(form);
  const typed = text('months', true).normalize('NFKC');
  const months = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (months < 1 || months > MOST_MONTHS) errors['months'] = textKey('staff.upkeep.errors.months');
  const named = LANGUAGES.map((one) => [one, text(`name.${one}`, one === fallbackLanguage)] as const);
  const names: Localized<string> = Object.fromEntries(named.filter(([, name]) => name !== ''));
  return outcome({ model: model('model', spellingOf), months, names });
}

/** From `doneOn` and `note`. */
export function readWork(form: Form, today: string): Result<{ doneOn: string; note: string }, FieldErrors> {
  const { errors, text, outcome } = fieldsOf(form);
  const doneOn = text('doneOn', true);
  if (!z.iso.date().safeParse(doneOn).success || doneOn > today || doneOn < '1900')
    errors['doneOn'] = textKey('upkeep.dayExpected');
  return outcome({ doneOn, note: text('note', false, LONGEST_TEXT) });
}
