import { languagesOf, mapLocalized, type Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey, type TextName } from '~/domain/shared/texts';
import { tidyLine } from '~/domain/shared/typed-text';
import { cellText } from '~/domain/transfer/spreadsheets/cells';
import { SPREADSHEET_LIMITS } from '~/domain/transfer/spreadsheets/limits';
import { isErrorValue } from '~/domain/transfer/spreadsheets/spoilt-values';
import { readCountries } from '../import/countries';
import { readPoints } from '../import/forms';
import { termId, type ItemRecord, type SpecificationRecord, type Values } from '../import/records';
import { slugOf } from '../import/slugs';
import { readValue } from '../import/specification-values';
import type { ProductKind } from '../product';
import type { Complaining } from './catalogue-writing';
import type { CatalogueHead } from './product-shelf';

export interface ItemSurroundings {
  readonly head: CatalogueHead;
  /** Those that it names. */
  readonly others: readonly ItemRecord[];
  /** What it is and has been. A value that stood there is not read anew, as `1.234` could not be. */
  readonly earlier: readonly ItemRecord[];
}

type Complaint = TextName<'staff.products.errors'>;

const LONGEST_STEM = 60;

export function slugsNamedBy({ related, components, services, successor }: ItemRecord): string[] {
  return [...related, ...components, ...services, ...(successor ? [successor] : [])];
}

/** As a spreadsheet's cells would give it. */
export function tidyTexts(texts: Localized<string>): Localized<string> {
  const tidied = Object.entries(mapLocalized(texts, (text) => cellText(text.toWellFormed())));
  return Object.fromEntries(tidied.filter(([, text]) => text !== ''));
}

export function readTypedValue(
  typed: string,
  { unit }: SpecificationRecord,
  { terms }: CatalogueHead,
): Result<string, string> {
  const text = cellText(tidyLine(typed));
  if (text.length > SPREADSHEET_LIMITS.characters || isErrorValue(text)) return fail(text);
  return text === ''
    ? ok('')
    : readValue(text, { unit, isTerm: (words) => terms.some(({ id }) => id === termId(words)) });
}

/** Holds what was typed to the rules of an import, so that its export reads back unchanged. */
export function judgeItem(
  typed: ItemRecord,
  { head, others, earlier }: ItemSurroundings,
): Result<ItemRecord, Complaining> {
  const complaints: Record<string, string> = {};
  const complain = (path: string, complaint: Complaint): void => {
    complaints[path] ??= textKey(`staff.products.errors.${complaint}`);
  };

  function line(path: string, given = ''): string | undefined {
    const text = cellText(tidyLine(given));
    if (text.length > SPREADSHEET_LIMITS.characters || isErrorValue(text)) complain(path, 'text');
    return text || undefined;
  }

  function texts(path: string, given: Localized<string>): Localized<string> {
    const tidied = tidyTexts(given);
    for (const [language, text] of Object.entries(tidied)) line(`${path}.${language}`, text);
    return tidied;
  }

  function name(path: string, given: Localized<string>): Localized<string> {
    const tidied = texts(path, given);
    if (languagesOf(tidied).length === 0) complain(path, 'name');
    return tidied;
  }

  const points = (path: string, given: Localized<string>): Localized<string> =>
    mapLocalized(texts(path, given), (text, language) => {
      const read = readPoints(text);
      if (!read.ok) complain(`${path}.${language}`, 'points');
      return read.ok ? read.value : text;
    });

  function values(path: string, given: Values): Values {
    const read = head.specifications.flatMap((specification): [string, string][] => {
      const { id } = specification;
      const text = Object.hasOwn(given, id) ? (given[id] ?? '') : '';
      const isKnown = earlier.some((item) => [item, ...item.variants].some((part) => part.values[id] === text));
      const value = isKnown ? ok(text) : readTypedValue(text, specification, head);
      if (!value.ok) complain(`${path}.${id}`, specification.unit ? 'measure' : 'value');
      return value.ok && value.value !== '' ? [[id, value.value]] : [];
    });
    for (const [id, text] of Object.entries(given)) {
      if (text !== '' && !head.specifications.some((one) => one.id === id)) complain(`${path}.${id}`, 'specification');
    }
    return Object.fromEntries(read.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  }

  function slugs(path: string, given: readonly string[], kind?: ProductKind): string[] {
    const fits = (slug: string): boolean =>
      slug !== typed.slug && others.some((one) => one.slug === slug && (kind ?? one.kind) === one.kind);
    if (!given.every(fits)) complain(path, 'relation');
    return [...new Set(given)];
  }

  const classifications = [...new Set(typed.classifications)].filter((slug) =>
    head.classifications.some((one) => one.kind === typed.kind && one.slug === slug),
  );
  if (classifications.length === 0) complain('classifications', 'category');
  const countries = readCountries(typed.countries.join(' '));
  if (!countries.ok) complain('countries', 'countries');

  const variantIds = new Set(typed.variants.map(({ id }) => id));
  function newVariantId(names: Localized<string>): string {
    const stem =
      slugOf(Object.values(names)[0] ?? '')
        .slice(0, LONGEST_STEM)
        .replace(/-$/, '') || 'variant';
    let id = stem;
    for (let number = 2; variantIds.has(id); number++) id = `${stem}-${number}`;
    variantIds.add(id);
    return id;
  }

  const item: ItemRecord = {
    ...typed,
    classifications,
    name: name('name', typed.name),
    shortDescription: texts('shortDescription', typed.shortDescription),
    longDescription: texts('longDescription', typed.longDescription),
    benefits: typed.kind === 'service' ? points('benefits', typed.benefits) : {},
    details: typed.kind === 'service' ? points('details', typed.details) : {},
    brand: line('brand', typed.brand),
    countries: countries.ok ? countries.value : [],
    values: values('values', typed.values),
    related: slugs('related', typed.related),
    components: slugs('components', typed.components),
    services: slugs('services', typed.services, 'service'),
    successor: slugs('successor', typed.successor ? [typed.successor] : [])[0],
    variants: typed.variants.map((variant, at) => ({
      // The editor tells a new one by a mark that no id has.
      id: slugOf(variant.id) === variant.id && variant.id !== '' ? variant.id : newVariantId(tidyTexts(variant.name)),
      name: name(`variants.${at}.name`, variant.name),
      imperialName: texts(`variants.${at}.imperialName`, variant.imperialName),
      values: values(`variants.${at}.values`, variant.values),
    })),
    highlights: typed.highlights.map((highlight, at) => ({
      ...highlight,
      name: name(`highlights.${at}.name`, highlight.name),
      shortDescription: texts(`highlights.${at}.shortDescription`, highlight.shortDescription),
      longDescription: texts(`highlights.${at}.longDescription`, highlight.longDescription),
    })),
    documents: typed.documents.map((document, at) => ({
      ...document,
      name: name(`documents.${at}.name`, document.name),
      type: line(`documents.${at}.type`, document.type),
      language: line(`documents.${at}.language`, document.language),
    })),
  };
  return Object.keys(complaints).length > 0 ? fail({ complaints }) : ok(item);
}
