import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PARAMETERS } from '~/domain/catalogue/catalogue-query';
import type { Column } from '~/domain/catalogue/comparison';
import { readPick, writePick, type ProductPick } from '~/domain/catalogue/comparison-address';
import { IconButton } from '~/ui/kit/button';
import { Link } from '~/ui/kit/link';
import { Picture } from '~/ui/kit/picture';
import { PLACEHOLDER } from './placeholder';
import './comparison-head.css';

export interface ColumnActions<Picked extends ProductPick> {
  readonly onVariant?: (pick: Picked, variantId: string | undefined) => void;
  /** What makes a column's button remove it. */
  readonly removerOf: (pick: Picked) => { readonly onClick: () => void } | { readonly 'data-shows': string };
}

interface ComparisonHeadProps<Picked extends ProductPick> extends ColumnActions<Picked> {
  readonly columns: readonly Column<Picked>[];
}

/** The pictures scroll away; the names and variants stay. */
export function ComparisonHead<Picked extends ProductPick>({
  columns,
  onVariant,
  removerOf,
}: ComparisonHeadProps<Picked>): ReactNode {
  const { t } = useTranslation();
  return (
    <thead>
      <tr className="comparison__pictures">
        <td />
        {columns.map(({ pick, product }, index) => (
          <td key={index}>
            <div>
              <Picture image={{ ...(product.image ?? PLACEHOLDER), alt: '' }} preset="gallery" sizes="10rem" />
              <IconButton
                label={t('comparison.remove', { name: product.name })}
                className="needs-script no-print"
                {...removerOf(pick)}
              >
                <X />
              </IconButton>
            </div>
          </td>
        ))}
      </tr>
      <tr className="comparison__names">
        <td />
        {columns.map((column, index) => (
          <th key={index} scope="col">
            <Link to={column.product.to}>{column.product.name}</Link>
            <VariantChoice column={column} onChoose={(variantId) => onVariant?.(column.pick, variantId)} />
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface VariantChoiceProps {
  readonly column: Column;
  readonly onChoose: (variantId: string | undefined) => void;
}

function VariantChoice({ column: { product, chosen }, onChoose }: VariantChoiceProps): ReactNode {
  const { t } = useTranslation();
  const valueOf = (variantId?: string): string => writePick({ slug: product.slug, variantId });
  return (
    <>
      {product.configurations.length > 1 ? (
        <select
          name={PARAMETERS.compared}
          className="control no-print"
          aria-label={t('comparison.variantOf', { name: product.name })}
          value={valueOf(chosen.variantId)}
          onChange={(event) => onChoose(readPick(event.target.value).variantId)}
        >
          {product.configurations.map(({ variantId, variantName }) => (
            <option key={variantId} value={valueOf(variantId)}>
              {variantName}
            </option>
          ))}
        </select>
      ) : (
        <input type="hidden" name={PARAMETERS.compared} value={valueOf(chosen.variantId)} />
      )}
      <span className="comparison__variant">{chosen.variantName}</span>
    </>
  );
}
