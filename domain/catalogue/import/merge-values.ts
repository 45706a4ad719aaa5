import { FALLBACK_LANGUAGE } from '~/domain/shared/language';
import { fail } from '~/domain/shared/result';
import type { DecimalMark } from '~/domain/spreadsheets/numbers';
import type { Draft } from './draft';
import { termId, type SpecificationRecord, type TermRecord, type Values } from './records';
import { specificationKey } from './specification-columns';
import { readValue } from './specification-values';
import type { TemplateRow } from './template-rows';

export type MergeValues = (current: Values, source: TemplateRow) => Values;

/** Takes in the specifications that the file has columns for, and returns the way to read a row's values. */
export function mergeSpecifications(
  draft: Draft<SpecificationRecord>,
  terms: Draft<TermRecord>,
  rows: readonly TemplateRow[],
  decimalMark?: DecimalMark,
): MergeValues {
  const spelled = (text: string): string => terms.get(termId(text))?.name[FALLBACK_LANGUAGE] ?? text;
  const isTerm = (text: string): boolean => terms.get(termId(text)) !== undefined;

  // A header in capitals must not rename anything, so a term's spelling counts first, and then the stored one.
  for (const written of [...new Set(rows.map(({ specifications }) => specifications))].flat()) {
    const { id, name, unit } = draft.get(written.id) ?? written;
    draft.put({ id, name: spelled(name), ...(unit && { unit: spelled(unit) }) });
  }

  return (current, { row, specifications }) => {
    const values = new Map(Object.entries(current));
    for (const { id } of specifications) {
      const key = specificationKey(id);
      const cell = row.cell(key);
      const value = row.parse(key, (text) => {
        if (typeof cell === 'object') return fail(`the cell is the date ${text}; format it as text and type it again`);
        const mark = typeof cell === 'number' ? 'point' : decimalMark;
        return readValue(text, { unit: draft.get(id)?.unit, decimalMark: mark, isTerm });
      });
      if (value) values.set(id, value);
      else values.delete(id);
    }
    return Object.fromEntries([...values].toSorted(([a], [b]) => (a < b ? -1 : 1)));
  };
}
