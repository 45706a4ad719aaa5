import type { Answers } from './enquiry';
import { firstOfType, type FormDeclaration } from './forms/declaration';
import { BETWEEN_ANSWERS } from './forms/fields';

/** A condition that is left out fits every enquiry. */
export interface RecipientRule {
  readonly forms?: readonly string[];
  readonly countries?: readonly string[];
  /** By field: the answers of which one must be given. */
  readonly answers?: Readonly<Record<string, readonly string[]>>;
  readonly to: readonly string[];
}

/** The first rule that fits decides, and the form's own come first. */
export function recipientsOf(
  form: FormDeclaration,
  given: Answers,
  rules: readonly RecipientRule[],
): readonly string[] {
  const country = given[firstOfType(form.fields, 'country')?.name ?? ''] ?? '';
  const isGiven = ([name, wanted]: [string, readonly string[]]): boolean =>
    given[name]?.split(BETWEEN_ANSWERS).some((answer) => wanted.includes(answer)) ?? false;
  const fits = ({ forms, countries, answers = {} }: RecipientRule): boolean =>
    (forms?.includes(form.id) ?? true) &&
    (countries?.includes(country) ?? true) &&
    Object.entries(answers).every(isGiven);
  return [...(form.recipients ?? []), ...rules].find(fits)?.to ?? [];
}

/** A slip in a form's name would send its enquiries to the wrong people. */
export function unknownFormsIn(rules: readonly RecipientRule[], known: ReadonlyMap<string, unknown>): string[] {
  const unknown = rules.flatMap(({ forms = [] }) => forms).filter((name) => !known.has(name));
  return [...new Set(unknown)].map((name) => `enquiries.recipients names the form "${name}", which does not exist`);
}
