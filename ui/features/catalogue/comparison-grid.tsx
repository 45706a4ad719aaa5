import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PARAMETERS } from '~/domain/catalogue/catalogue-query';
import { canHideIdentical, rowsOf, type Column, type Row } from '~/domain/catalogue/comparison';
import type { ProductPick } from '~/domain/catalogue/comparison-address';
import { CheckboxField } from '~/ui/kit/fields';
import { ComparisonHead, type ColumnActions } from './comparison-head';
import { ConversionNote, SpecificationValue } from './specification-value';
import './comparison-grid.css';

interface ComparisonGridProps<Picked extends ProductPick> extends ColumnActions<Picked> {
  readonly columns: readonly Column<Picked>[];
  readonly differencesOnly: boolean;
  readonly onDifferencesOnly?: (isOn: boolean) => void;
  readonly unitsSwitch: ReactNode;
}

/** So many fit side by side on a desktop. */
const FEW_COLUMNS = 4;

/** The style sheet turns the paper, and then reduces the type, as columns are added. */
function printLayoutOf({ length }: readonly unknown[]): string | undefined {
  if (length <= 6) return undefined;
  if (length <= 10) return 'wide';
  return length <= 14 ? 'wider' : 'widest';
}

/** Its controls carry the names of the comparison's address, so that a form around it works without JavaScript. */
export function ComparisonGrid<Picked extends ProductPick>({
  columns,
  differencesOnly,
  onDifferencesOnly,
  unitsSwitch,
  ...actions
}: ComparisonGridProps<Picked>): ReactNode {
  const { t } = useTranslation();
  const rows = rowsOf(columns, differencesOnly);
  const canHide = canHideIdentical(columns);
  return (
    <div
      className="comparison"
      data-few={columns.length <= FEW_COLUMNS || undefined}
      data-print={printLayoutOf(columns)}
    >
      <div className="comparison__tools no-print">
        <CheckboxField
          name={PARAMETERS.differencesOnly}
          value="true"
          label={t('comparison.hideIdentical')}
          checked={differencesOnly && canHide}
          disabled={!canHide}
          onChange={(event) => onDifferencesOnly?.(event.target.checked)}
        />
        {unitsSwitch}
      </div>
      <div className="comparison__scroller" role="region" aria-label={t('catalogue.specifications')} tabIndex={0}>
        <table className="comparison__table">
          <ComparisonHead columns={columns} {...actions} />
          <tbody>
            {rows.map((row) => (
              <GridRow key={row.id} row={row} />
            ))}
          </tbody>
        </table>
        {rows.length === 0 && canHide && <p className="comparison__same muted">{t('comparison.noDifferences')}</p>}
      </div>
      <div className="comparison__notes">
        {rows.some(({ differs }) => differs) && (
          <p className="muted small">
            <span className="comparison__flag" /> {t('comparison.differs')}
          </p>
        )}
        <ConversionNote among={rows.flatMap(({ cells }) => cells.flatMap((cell) => cell ?? []))} />
      </div>
    </div>
  );
}

function GridRow({ row }: { readonly row: Row }): ReactNode {
  const { t } = useTranslation();
  return (
    <tr data-differs={row.differs || undefined}>
      <th scope="row">
        {row.differs && <span className="comparison__flag" role="img" aria-label={t('comparison.differs')} />}
        {row.name}
      </th>
      {row.cells.map((cell, index) => (
        <td key={index}>
          {cell ? (
            <SpecificationValue specification={cell} />
          ) : (
            <span className="comparison__missing">{t('comparison.notApplicable')}</span>
          )}
        </td>
      ))}
    </tr>
  );
}
