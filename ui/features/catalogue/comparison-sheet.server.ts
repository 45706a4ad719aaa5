import { columnsOf, rowsOf } from '~/domain/catalogue/comparison';
import type { Comparison } from '~/domain/catalogue/comparisons';
import { writeValue, type NumberWriter } from '~/domain/catalogue/write-measure';
import { formatNumber } from '~/domain/shared/conventions';
import type { TextSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import { conventionsFor } from '~/ui/frame/conventions.server';
import type { RequestScope } from '~/ui/http/request.server';

/** The grid as text, with a column each for the unit and for the flag on differences. */
export function comparisonSheet({ picks, products, differencesOnly }: Comparison, scope: RequestScope): TextSheet {
  const { services, visit, t } = scope;
  const conventions = conventionsFor(services.siteSettings, visit.locale.language, visit.locale.code);
  const writeNumber: NumberWriter = (figure, decimals) => formatNumber(figure, conventions, decimals);
  const columns = columnsOf(picks, products);
  const rows = rowsOf(columns, differencesOnly);
  const isAnyConverted = rows.some(({ cells }) => cells.some((cell) => cell?.isConverted));
  return {
    name: t('comparison.title'),
    rows: [
      [
        t('catalogue.specifications'),
        t('comparison.unit'),
        ...columns.map(({ product }) => product.name),
        t('comparison.differs'),
      ],
      [t('catalogue.variant'), '', ...columns.map(({ chosen }) => chosen.variantName ?? '')],
      ...rows.map(({ name, unit = '', cells, differs }) => [
        name,
        unit,
        ...cells.map((cell) => (cell ? writeValue(cell, writeNumber) : t('comparison.notApplicable'))),
        differs ? '●' : '',
      ]),
      ...(isAnyConverted ? [[`≈ ${t('catalogue.converted')}`]] : []),
    ],
  };
}
