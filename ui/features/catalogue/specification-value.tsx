import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownSpecification } from '~/domain/catalogue/configurations';
import { withUnit, writeValue } from '~/domain/catalogue/write-measure';
import { useFormat } from '~/ui/kit/use-format';

export function SpecificationValue({ specification }: { readonly specification: ShownSpecification }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <bdi
      className={specification.unit && 'figures'}
      title={specification.isConverted ? t('catalogue.converted') : undefined}
    >
      {withUnit(writeValue(specification, format.number), specification.unit)}
    </bdi>
  );
}

/** Explains the mark on converted values, where there are any. */
export function ConversionNote({ among }: { readonly among: readonly ShownSpecification[] }): ReactNode {
  const { t } = useTranslation();
  return among.some(({ isConverted }) => isConverted) && <p className="muted small">≈ {t('catalogue.converted')}</p>;
}
