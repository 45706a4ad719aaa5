import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownSpecification } from '~/domain/catalogue/configurations';
import { withUnit, writeValue } from '~/domain/catalogue/write-measure';
import { useFormat } from '~/ui/kit/use-format';

interface ValueProps {
  readonly specification: ShownSpecification;
}

export function SpecificationValue({ specification }: ValueProps): ReactNode {
  return specification.isConverted ? (
    <ConvertedValue specification={specification} />
  ) : (
    <Value specification={specification} />
  );
}

// Apart, since a table has hundreds of values, and asking for the texts costs more than drawing one.
function ConvertedValue({ specification }: ValueProps): ReactNode {
  const { t } = useTranslation();
  return <Value specification={specification} title={t('catalogue.converted')} />;
}

function Value({ specification, title }: ValueProps & { readonly title?: string }): ReactNode {
  const format = useFormat();
  return (
    <bdi className={specification.unit && 'figures'} title={title}>
      {withUnit(writeValue(specification, format.number), specification.unit)}
    </bdi>
  );
}

/** Explains the mark on converted values, where there are any. */
export function ConversionNote({ among }: { readonly among: readonly ShownSpecification[] }): ReactNode {
  const { t } = useTranslation();
  return among.some(({ isConverted }) => isConverted) && <p className="muted small">≈ {t('catalogue.converted')}</p>;
}
