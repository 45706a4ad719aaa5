import { termId, type Text, type Values } from '~/domain/catalogue/import/records';
import type { Specification } from '~/domain/catalogue/product';
import { isKnownUnit } from '~/domain/catalogue/units';
import { inLanguage, type LanguagePreference } from '~/domain/shared/language';
import type { Vocabulary } from './tables';

/** The catalogue's words in one language. */
export interface Wording extends LanguagePreference {
  text(text: Text): string;
  term(written: string): string;
  specifications(values: Values): Specification[];
}

const SYSTEMS = ['Metric', 'Imperial'] as const;

export function wordingOf({ specifications, terms }: Vocabulary, wanted: LanguagePreference): Wording {
  const translations = new Map(terms.map(({ id, name }) => [id, name[wanted.language]]));
  const term = (written: string): string => translations.get(termId(written)) ?? written;
  const described = specifications.flatMap(({ id, name, unit, visibility }) => {
    if (visibility === 'internal') return [];
    const system = SYSTEMS.find((candidate) => isKnownUnit(unit, candidate));
    // A unit that can be converted is known by its symbol, so it is never translated.
    return {
      id,
      unit,
      facts: {
        key: name,
        name: term(name),
        unit: unit && (system ? unit : term(unit)),
        system,
        ...(visibility && { isUnfiltered: true }),
      },
    };
  });

  return {
    ...wanted,
    term,
    text: (text) => inLanguage(text, wanted) ?? '',
    specifications: (values) =>
      described.flatMap(({ id, unit, facts }) => {
        const value = Object.hasOwn(values, id) ? values[id] : undefined;
        if (value === undefined) return [];
        const isTranslated = term(value) !== value || facts.unit !== unit;
        return [{ ...facts, value: term(value), ...(isTranslated && { untranslated: { unit, value } }) }];
      }),
  };
}
