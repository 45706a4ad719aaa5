import { cellText, isNumeric } from '~/domain/transfer/spreadsheets/cells';
import { parseNumber, type DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import type { Cell } from '~/domain/transfer/spreadsheets/spreadsheets';
import { fileNamesIn } from '../linked-cells';
import type { Layout, Target } from './layout';
import type { ColumnRule, ProductMapping } from './mapping';
import { wordsOfCode } from './patterns';

/** Paragraphs parted by an empty line, and a dash before each point of a list. */
export type PlainTextOf = (html: string) => string;

export interface ForeignRules {
  readonly mapping: ProductMapping;
  readonly layout: Layout;
  readonly plainTextOf: PlainTextOf;
  readonly decimalMark?: DecimalMark;
}

export interface Specification {
  readonly heading: string;
  readonly cell: Cell;
  readonly source: string;
  readonly ofProduct?: boolean;
}

const valueIn = (table: Readonly<Record<string, string>> | undefined, key: string): string | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

function split(text: string, separator: string | undefined): string[] {
  if (separator === undefined) return [text];
  // A cell holds no control character, so one can stand in for the separators that are escaped.
  const parts = text.replaceAll(`\\${separator}`, '\0').split(separator);
  return parts.map((part) => part.replaceAll('\0', separator).trim());
}

/** A shop that stores line breaks shows them as paragraphs and breaks, except beside a tag. */
const withBreaksAsTags = (html: string): string =>
  html.replaceAll(/\n{2,}/g, '<p>').replaceAll(/(?<!>)\n(?!<)/g, '<br>');

/** Reads the cells of another system's export as a mapping says. */
export class ForeignRows {
  constructor(private readonly rules: ForeignRules) {}

  text(row: Row, source: string): string {
    const text = row.text(source);
    return this.rules.mapping.empty?.includes(text) ? '' : text;
  }

  first(row: Row, sources: readonly string[]): string {
    return sources.map((source) => this.text(row, source)).find((text) => text !== '') ?? '';
  }

  /** The values of each source that has any. */
  lists(row: Row, { sources, rule, heading }: Target): string[][] {
    const textIn = (source: string): string => {
      const text = this.text(row, source);
      return text && heading === 'Images' ? (row.accept(source, fileNamesIn(row.cell(source))) ?? '') : text;
    };
    return sources.map((source) => this.valuesOf(textIn(source), rule)).filter((values) => values.length > 0);
  }

  /** `first` is the product's first row, where some systems name a pair for all its rows. */
  specifications(row: Row, first: Row): Specification[] {
    const { targets, pairs } = this.rules.layout;
    const ofPairs = pairs.flatMap(({ name, value, shown, separator }) => {
      const [heading, text] = [this.text(row, name) || this.text(first, name), this.text(row, value)];
      const isHidden = shown !== undefined && /^(?:0|false|no)$/i.test(row.text(shown));
      if (!heading || !text || isHidden) return [];
      const cell = isNumeric(row.cell(value))
        ? row.cell(value)
        : split(text, separator)
            .join(', ')
            .replaceAll(/(?<=\d), (?=\d)/g, ' / ');
      return [{ heading: `Spec: ${heading}`, cell, source: value }];
    });
    return [
      ...targets.flatMap((target) => (target.isSpecification ? this.specification(row, target) : [])),
      ...ofPairs,
    ];
  }

  private specification(row: Row, { heading, sources, rule, unitSource }: Target): Specification[] {
    const source = sources.find((one) => this.valuesOf(this.text(row, one), rule).length > 0);
    if (source === undefined) return [];
    const text = this.valuesOf(this.text(row, source), rule).join(', ');
    // An untouched cell keeps what a workbook knows of it, such as being a number.
    let cell = text === cellText(row.cell(source)) ? row.cell(source) : text;
    if (rule.factor !== undefined) {
      const figure = row.accept(source, parseNumber(text, isNumeric(cell) ? 'point' : this.rules.decimalMark));
      cell = figure === undefined ? '' : figure * rule.factor;
    }
    const unit = unitSource === undefined ? '' : row.requiredText(unitSource);
    const withUnit = unit ? `${heading} (${valueIn(this.rules.mapping.units, unit) ?? unit})` : heading;
    return [{ heading: withUnit, cell, source, ofProduct: rule.ofProduct }];
  }

  private valuesOf(written: string, { separator, lineBreak, html, codes, values }: ColumnRule): string[] {
    if (written === '') return [];
    // The carriage return of a Windows line end may be left before the sign for its line feed.
    const text =
      lineBreak === undefined ? written : written.replaceAll(`\n${lineBreak}`, lineBreak).replaceAll(lineBreak, '\n');
    return split(text, separator)
      .map((part) => (html ? this.rules.plainTextOf(lineBreak === undefined ? part : withBreaksAsTags(part)) : part))
      .map((part) => valueIn(values, part) ?? (codes ? wordsOfCode(part) : part))
      .filter((part) => part !== '');
  }
}
