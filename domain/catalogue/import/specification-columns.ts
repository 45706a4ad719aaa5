import { ENGLISH, INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { fail, ok, type Result } from '~/domain/shared/result';
import { narrowed } from '~/domain/transfer/spreadsheets/numbers';
import { isNotesColumn, misspeltColumn, templateColumn, TRANSLATED_HEADINGS } from './columns';
import { nameKey } from './names';
import type { SpecificationRecord } from './records';

// Any column that the template does not name is a specification, headed "Name" or "Name (unit)".

const KEY_PREFIX = 'specification:';
/** Marks a heading as a specification's, whatever else it looks like. */
const MARK = /^spec(?:ification)?\s*:\s*/i;
const WITH_UNIT = /^(.+?)\s*(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\]]+)\])$/;
const LONGEST_HEADING = 200;

/** So that a header in capitals, or `mm2`, still names a unit that can be converted. */
const USUAL_UNITS = `mm² mm cm m µm mm/s mm/min m/s m/min kg g N kN Nm bar °C l l/min V kW Hz dB(A) s ms
  AWG in ft in/s in/min ft/s ft/min lb oz lbf psi °F gal`.split(/\s+/);

/** Other units, which differ from a usual one by their case alone. */
const LOOK_ALIKES = new Set(['nm', 'mS', 'S', 'G']);

const spelling = (unit: string): string => unit.normalize('NFKC').toLowerCase().replace('^', '');

function partsOf(heading: string): { name: string; written?: string } {
  const plain = narrowed(heading).replace(MARK, '');
  const [, name = plain, inRound, inSquare] = WITH_UNIT.exec(plain) ?? [];
  return { name, written: (inRound ?? inSquare)?.trim() };
}

/** An asterisk on a heading marks a column that must be filled. */
const wordsOf = (text: string): string => nameKey(text.replaceAll('*', '')).replaceAll(' ', '').normalize('NFKC');

/** A drawing's `D` and `d`, or `L1` and `l1`, are two dimensions. */
const symbolsOf = (name: string): string =>
  (name.match(/(?<![\p{L}\p{N}'’])\p{Lu}(?=\p{N}*(?![\p{L}\p{N}-]))/gu) ?? []).join('');

export function unitOfHeading(heading: string): string | undefined {
  const { name, written } = partsOf(heading);
  return written && unitOf(written, name);
}

function idOf(heading: string): string {
  const { name, written } = partsOf(heading);
  return (wordsOf(name) || name) + symbolsOf(name) + (written ? `(${unitOf(written, name).normalize('NFKC')})` : '');
}

const wholeOf = memoizeByIdentity(({ name, unit = '' }: SpecificationRecord) => wordsOf(`${name} ${unit}`) || name);

/** Whether a heading means a stored specification, however it is cased and punctuated. */
export function meansSpecification(written: SpecificationRecord, stored: SpecificationRecord): boolean {
  const [one, other] = [written.unit, stored.unit];
  if (wholeOf(written) !== wholeOf(stored)) return false;
  // In "Voltage V" the letter is the unit, and a heading in capitals shows no case.
  const hasSameParts = (one === undefined) === (other === undefined);
  const isInCapitals = /\p{Lu}{2}/u.test(written.name) && !/\p{Ll}/u.test(written.name);
  if (hasSameParts && !isInCapitals && symbolsOf(written.name) !== symbolsOf(stored.name)) return false;
  if (one === undefined || other === undefined || one === other) return true;
  // Milli and mega differ by their case alone, which shows only in a heading that has both cases.
  const showsCase = /\p{Ll}/u.test(written.name) && /\p{Lu}/u.test(written.name);
  const isOtherPrefix = /^m\p{L}/iu.test(one) && one[0] !== other[0];
  const differsByCase = (showsCase && isOtherPrefix) || LOOK_ALIKES.has(one) || (showsCase && LOOK_ALIKES.has(other));
  return spelling(one) === spelling(other) && !differsByCase;
}

export function specificationKey(id: string): string {
  return KEY_PREFIX + id;
}

export function isSpecificationKey(key: string): boolean {
  return key.startsWith(KEY_PREFIX);
}

export function specificationColumn(heading: string): string | undefined {
  return isNotesColumn(heading) ? undefined : specificationKey(idOf(heading));
}

export function readSpecificationHeading(heading: string): Result<SpecificationRecord, string> {
  if (heading.length > LONGEST_HEADING) return fail(`the heading is longer than ${LONGEST_HEADING} characters`);
  const { name, written } = partsOf(heading);
  const doubt = MARK.test(heading) ? undefined : doubtAbout(heading, name, written);
  if (doubt) return fail(`${doubt}; if it is a specification, head it "Spec: ${heading}"`);
  if (written === 'NM') return fail('"NM" can be read two ways; write Nm for newton metres or nm for nanometres');
  return ok({ id: idOf(heading), name, ...(written && { unit: unitOf(written, name) }) });
}

function unitOf(written: string, name: string): string {
  const isInCapitals = /\p{Lu}{2}/u.test(name) && !/\p{Ll}/u.test(name + written);
  if (LOOK_ALIKES.has(written) && !isInCapitals) return written;
  return USUAL_UNITS.find((usual) => spelling(usual) === spelling(written)) ?? written;
}

function doubtAbout(heading: string, name: string, unit?: string): string | undefined {
  if (unit && TRANSLATED_HEADINGS.some((translated) => translated === templateColumn(name, ENGLISH))) {
    return `"${unit}" is not a language code of ISO 639-1`;
  }
  // Among all languages are kg, kW and Hz.
  if (INTERFACE_LANGUAGES.some((language) => language === unit?.toLowerCase()))
    return 'this column has no translations; a specification gets its from term rows';
  const meant = misspeltColumn(heading);
  return meant && `this looks like a misspelling of "${meant}"`;
}

export function writeSpecificationHeading({ name, unit }: SpecificationRecord): string {
  const bracketed = unit && (WITH_UNIT.exec(`- (${unit})`)?.[2] === unit ? `(${unit})` : `[${unit}]`);
  const heading = bracketed ? `${name} ${bracketed}` : name;
  const isPlain = !templateColumn(heading, ENGLISH) && !isNotesColumn(heading) && !doubtAbout(heading, name, unit);
  return isPlain && !MARK.test(heading) ? heading : `Spec: ${heading}`;
}

export function markedAsSpecification(heading: string): string {
  return MARK.test(heading) ? heading : `Spec: ${heading}`;
}
