import type { Machine } from '~/domain/machines/machine';
import { isLanguage, type Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import { isOpenTo, type DocumentKind, type MachineDocument } from './document';
import { byPlate } from './lookups';

const DUE_KINDS = ['instructions', 'declaration'] as const satisfies readonly DocumentKind[];

export interface Gap {
  readonly machine: Machine;
  /** Any of them would do. None where its owner has no country: then the document lacks in every language. */
  readonly languages: readonly Language[];
  readonly kinds: readonly (typeof DUE_KINDS)[number][];
}

const SEVERAL_LANGUAGES: Readonly<Record<string, readonly Language[]>> = {
  BE: ['nl', 'fr', 'de'],
  CA: ['en', 'fr'],
  CH: ['de', 'fr', 'it'],
  FI: ['fi', 'sv'],
  LU: ['fr', 'de'],
  MT: ['mt', 'en'],
  NO: ['no', 'nb'],
};

/** Else the one that CLDR takes as the country's usual one. */
const languagesIn = memoizeByKey((country: string): readonly Language[] => {
  if (!/^[A-Z]{2}$/.test(country)) return [];
  return SEVERAL_LANGUAGES[country] ?? [new Intl.Locale(`und-${country}`).maximize().language].filter(isLanguage);
});

/** The machines whose owner cannot read instructions or a declaration in the language of their country. */
export function gapsAmong(
  machines: readonly Machine[],
  countries: ReadonlyMap<string, string>,
  documents: readonly MachineDocument[],
): Gap[] {
  const documentsOf = byPlate(
    documents.filter((one) => isOpenTo(one, 'customer') && DUE_KINDS.some((kind) => kind === one.kind)),
  );
  return machines.flatMap((machine) => {
    const languages = languagesIn(countries.get(machine.organizationId) ?? '');
    const readable = documentsOf(machine).filter(
      ({ language }) => languages.length === 0 || languages.includes(language),
    );
    const kinds = DUE_KINDS.filter((kind) => !readable.some((document) => document.kind === kind));
    return kinds.length > 0 ? [{ machine, languages, kinds }] : [];
  });
}
