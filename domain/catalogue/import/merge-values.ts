import type { Language } from '~/domain/shared/language';
import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import type { Draft } from './draft';
import { SPECIFICATION_VISIBILITIES, termId, type SpecificationRecord, type TermRecord, type Values } from './records';
import {
  markedAsSpecification,
  meansSpecification,
  readSpecificationHeading,
  specificationKey,
} from './specification-columns';
import { readCellValue } from './specification-values';
import { onlyOnce, type TemplateRow } from './template-rows';

export type MergeValues = (current: Values, source: TemplateRow) => Values;

/** Takes in the specifications that the file has columns for, and returns the way to read a row's values. */
export function mergeSpecifications(
  draft: Draft<SpecificationRecord>,
  stored: readonly SpecificationRecord[],
  terms: Draft<TermRecord>,
  rows: readonly TemplateRow[],
  { fallbackLanguage, decimalMark }: { readonly fallbackLanguage: Language; readonly decimalMark?: DecimalMark },
): MergeValues {
  const spelled = (text: string): string => terms.get(termId(text))?.name[fallbackLanguage] ?? text;
  const isTerm = (text: string): boolean => terms.get(termId(text)) !== undefined;

  const known = [...stored];
  const ids = new Map<SpecificationRecord, string>();
  for (const columns of new Set(rows.map(({ specifications }) => specifications))) {
    for (const [written, id] of idsOf(columns, known)) {
      // A header in capitals must not rename anything, so a term's spelling counts first, and then the stored one.
      const { name, unit } = draft.get(id) ?? written;
      const { visibility } = stored.find((one) => one.id === id) ?? {};
      draft.put({ id, name: spelled(name), ...(unit && { unit: spelled(unit) }), ...(visibility && { visibility }) });
      ids.set(written, id);
      known.push({ ...written, id });
    }
  }

  return (current, { row, specifications }) => {
    const values = new Map(Object.entries(current));
    for (const written of specifications) {
      const [key, id] = [specificationKey(written.id), ids.get(written) ?? written.id];
      const value = row.parse(key, () =>
        readCellValue(row.cell(key), { unit: draft.get(id)?.unit, decimalMark, isTerm }),
      );
      if (value) values.set(id, value);
      else values.delete(id);
    }
    return Object.fromEntries([...values].toSorted(([a], [b]) => (a < b ? -1 : 1)));
  };
}

/** A column keeps the id that its specification is stored under. No two columns of a sheet share one. */
function idsOf(
  columns: readonly SpecificationRecord[],
  known: readonly SpecificationRecord[],
): Map<SpecificationRecord, string> {
  const taken = new Set<string>();
  const used = new Set(known.map(({ id }) => id));
  return new Map(
    columns.map((written) => {
      const meant = known.filter((one) => !taken.has(one.id) && meansSpecification(written, one));
      let id = (meant.find(({ unit }) => unit === written.unit) ?? meant[0] ?? written).id;
      if (meant.length === 0) while (used.has(id) || taken.has(id)) id += "'";
      taken.add(id);
      return [written, id];
    }),
  );
}

/** Takes in the rows that say who sees a specification, and returns the ids that they name. */
export function mergeVisibilities(draft: Draft<SpecificationRecord>, rows: readonly TemplateRow[]): string[] {
  const isFirst = onlyOnce();
  return rows.flatMap(({ type, row }) => {
    if (type !== 'specification') return [];
    const heading = row.requiredText('Name');
    const written = heading && row.accept('Name', readSpecificationHeading(markedAsSpecification(heading)));
    if (!written) return [];
    const id = idsOf([written], draft.all()).get(written) ?? written.id;
    const { visibility: usual, ...known } = draft.get(id) ?? { ...written, id };
    const visibility = row.choice('Catalogue status', SPECIFICATION_VISIBILITIES) ?? usual ?? 'public';
    if (isFirst(row, 'Name', id)) draft.amend(visibility === 'public' ? known : { ...known, visibility });
    return [id];
  });
}
