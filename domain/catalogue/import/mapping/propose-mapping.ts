import { INTERFACE_LANGUAGES, isLanguage, type Language } from '~/domain/shared/language';
import { cellText, isBlank, looseKey } from '~/domain/transfer/spreadsheets/cells';
import type { Sheet, SpreadsheetFile, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { HEADER_SEARCH_ROWS } from '~/domain/transfer/spreadsheets/table';
import { headingOf, templateColumn, TRANSLATED_HEADINGS, type Heading } from '../columns';
import { unitOfHeading } from '../specification-columns';
import type { ColumnRule, ProductMapping } from './mapping';
import { headingsOf } from './patterns';

export interface Proposal {
  /** Set when the file is an export that a known mapping is for. */
  readonly known?: string;
  readonly mapping: ProductMapping;
}

/** What other systems call the template's columns, the likeliest first. */
const SYNONYMS: Readonly<Partial<Record<Heading, string>>> = {
  Slug: 'handle urlkey permalink sku itemno itemnumber articleno articlenumber partno partnumber code artikelnummer artnr codice codigo kod',
  Name: 'label model productname producttitle designation bezeichnung produktname nom nome nombre nazwa nazev modello',
  Classification:
    'categories productcategory productgroup family type kategorie warengruppe categoria categorie famiglia kategoria',
  'Short description': 'summary teaser excerpt kurzbeschreibung kurztext descrizionebreve krotkiopis',
  'Long description': 'body bodyhtml content beschreibung langtext descrizione descripcion opis',
  Images: 'imageurl imagesrc picture pictures photo photos bild bilder immagine immagini foto zdjecie zdjecia',
  Brand: 'vendor manufacturer marke hersteller marca marque producent',
};
const PARENT = /^(?:parent(?:sku|id|code)?|variantof)$/;
const WITH_LANGUAGE = /^(.+?)[\s_([-]+([a-z]{2})(?:[_-][a-z]{2})?[)\]]?(?:-\w+)?$/i;
/** A currency, or a share such as a discount. */
const NO_MEASURE = /\p{Sc}|^(?!AWG)[A-Z]{3}$|^%$/u;
const SAMPLED_ROWS = 200;

interface ForeignColumn {
  readonly heading: string;
  readonly values: readonly string[];
}

export function meaningOf(heading: string, fallbackLanguage: Language): string | undefined {
  const key = looseKey(heading.normalize('NFD'));
  if (PARENT.test(key)) return undefined;
  const meant = Object.entries(SYNONYMS).find(([, words]) => words.split(' ').includes(key))?.[0];
  const plain = templateColumn(heading, fallbackLanguage) ?? meant;
  const [, stem, code = ''] = WITH_LANGUAGE.exec(heading) ?? [];
  if (plain || stem === undefined || !isLanguage(code.toLowerCase()) || /^(?:id|no|nr)$/i.test(code)) return plain;
  const ofStem = meaningOf(stem, fallbackLanguage);
  const isTranslated = TRANSLATED_HEADINGS.some((translated) => translated === ofStem);
  return isTranslated ? templateColumn(`${ofStem} (${code})`, fallbackLanguage) : undefined;
}

/** The header is the first of the widest rows. */
function columnsOf({ rows }: Sheet): ForeignColumn[] {
  const widths = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells.filter((cell) => !isBlank(cell)).length);
  const start = widths.indexOf(Math.max(...widths));
  const body = rows.slice(start + 1, start + 1 + SAMPLED_ROWS);
  return (rows[start]?.cells ?? [])
    .map((cell, at) => ({
      heading: cellText(cell).replaceAll(/\s+/g, ' '),
      values: body.map(({ cells }) => cellText(cells[at])).filter(Boolean),
    }))
    .filter(({ heading }) => heading !== '');
}

function ruleFor(target: string, { heading, values }: ForeignColumn): ColumnRule {
  const separator = [';', ','].find((sign) => values.some((value) => value.includes(sign)));
  return {
    from: [heading],
    ...(values.some((value) => /<\/?(?:p|br|ul|div|b|strong)\b/i.test(value)) && { html: true }),
    ...(target === 'Images' && separator && { separator }),
  };
}

function guessMapping(foreign: readonly ForeignColumn[], fallbackLanguage: Language): ProductMapping {
  const columns = new Map<string, ColumnRule>();
  const [parent] = foreign.filter(({ heading }) => PARENT.test(looseKey(heading))).map(({ heading }) => heading);
  const ignore: string[] = [];
  for (const column of foreign.filter(({ heading }) => heading !== parent)) {
    // Only a column with a unit is surely a specification. Any other may be a price or a remark, and stays private.
    const unit = unitOfHeading(column.heading);
    const isMeasure =
      unit !== undefined && !NO_MEASURE.test(unit) && !INTERFACE_LANGUAGES.some((code) => code === unit.toLowerCase());
    const target = meaningOf(column.heading, fallbackLanguage) ?? (isMeasure ? column.heading : undefined);
    if (target === undefined || columns.has(target)) ignore.push(column.heading);
    else columns.set(target, ruleFor(target, column));
  }

  const key = columns.get('Slug')?.from;
  const names = columns.get('Name')?.from;
  const slugs = foreign.find(({ heading }) => heading === key?.[0])?.values ?? [];
  const ofParent = key && parent !== undefined && { keys: key, variants: { of: [parent], id: key, name: names } };
  const ofRepeats = key && new Set(slugs).size < slugs.length && { variants: { of: key, name: names } };
  return { columns: Object.fromEntries(columns), ...(ofParent || ofRepeats), ...(ignore.length > 0 && { ignore }) };
}

/** Nothing for a file that is written in the template's own headings, or that cannot be read. */
export function proposeMapping(
  file: SpreadsheetFile,
  knownMappings: ReadonlyMap<string, ProductMapping>,
  { spreadsheets, fallbackLanguage }: { readonly spreadsheets: Spreadsheets; readonly fallbackLanguage: Language },
): Proposal | undefined {
  const read = spreadsheets.read(file, (text) => meaningOf(text, fallbackLanguage) !== undefined);
  const [foreign] = (read.ok ? read.value : []).map(columnsOf).toSorted((a, b) => b.length - a.length);
  if (!foreign?.length) return undefined;
  const headings = foreign.map(({ heading }) => heading);
  for (const [known, mapping] of knownMappings) {
    if (mapping.recognise?.every((patterns) => headingsOf(patterns, headings).length > 0)) return { known, mapping };
  }

  const own = new Set(headings.map((heading) => headingOf(templateColumn(heading, fallbackLanguage) ?? '')));
  const mapping = guessMapping(foreign, fallbackLanguage);
  const lacks = (column: string): boolean =>
    !own.has(column) && Object.keys(mapping.columns).some((one) => headingOf(one) === column);
  const isForeign = !(own.has('Name') || own.has('Slug')) || lacks('Name') || lacks('Classification');
  return isForeign ? { mapping } : undefined;
}

export const VARIANT_OF = 'Variant of';

export function namesParent(heading: string): boolean {
  return looseKey(heading) !== 'parent' && PARENT.test(looseKey(heading));
}

/** For a sheet under the template's headings whose cells are still another system's: HTML, or variants that name a parent. */
export function mappingOfCells(
  { sheets = [] }: SpreadsheetFile,
  fallbackLanguage: Language,
): ProductMapping | undefined {
  const foreign = sheets.flatMap(columnsOf);
  const has = (wanted: string): boolean => foreign.some(({ heading }) => heading === wanted);
  if (has('Row type') || has('Variant')) return undefined;
  const own = foreign.filter(({ heading }) => heading !== VARIANT_OF);
  const columns = Object.fromEntries(own.map((column) => [column.heading, ruleFor(column.heading, column)]));
  if (!has(VARIANT_OF)) return Object.values(columns).some(({ html }) => html) ? { columns } : undefined;
  const name = own
    .map(({ heading }) => heading)
    .filter((heading) => templateColumn(heading, fallbackLanguage) === 'Name');
  return { columns, keys: ['Slug'], variants: { of: [VARIANT_OF], id: ['Slug'], name } };
}
