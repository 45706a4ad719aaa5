import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { specificationIdsOf, type SpecificationRecord } from '~/domain/catalogue/import/records';
import { labelOfSpecification } from '~/domain/catalogue/import/shown-records';
import { inLanguage, preferring } from '~/domain/shared/language';
import { SelectField } from '~/ui/kit/fields';
import { useField } from '~/ui/kit/form-state';
import { Badge } from '~/ui/kit/status';
import { Table } from '~/ui/kit/table';
import { OfficeSection } from '~/ui/staff/office-section';
import { patched, withEntry, type SectionProps } from './editing';

export function ValuesSection({ page, item, language, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  // A row stays while its values are being typed anew.
  const [held, setHeld] = useState<readonly string[]>([]);
  const ids = new Set([...held, ...specificationIdsOf(item)]);
  const gone = [...ids]
    .filter((id) => !page.specifications.some((one) => one.id === id))
    .map((id): SpecificationRecord => ({ id, name: id }));
  const rows = [...page.specifications.filter(({ id }) => ids.has(id)), ...gone];
  const variantNames = item.variants.map(({ name }, at) => inLanguage(name, preferring(language)) ?? String(at + 1));

  function type(id: string, text: string, at?: number): void {
    setHeld([...ids]);
    const values = withEntry((at === undefined ? item : item.variants[at])?.values ?? {}, id, text);
    change(at === undefined ? { values } : { variants: patched(item.variants, at, { values }) });
  }

  return (
    <OfficeSection title={t('staff.products.specifications')}>
      {rows.length > 0 && (
        <Table label={t('staff.products.specifications')} className="office-table product-office__values">
          <thead>
            <tr>
              <th scope="col">{t('staff.office.name')}</th>
              <th scope="col">{t(item.variants.length > 0 ? 'staff.products.allVariants' : 'staff.products.value')}</th>
              {item.variants.map(({ id }, at) => (
                <th key={id} scope="col">
                  {variantNames[at]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((specification) => {
              const { id, visibility } = specification;
              const label = labelOfSpecification(specification);
              return (
                <tr key={id}>
                  <th scope="row">
                    {label}{' '}
                    {visibility === 'internal' && (
                      <Badge tone="warning">{t('staff.products.visibilities.internal')}</Badge>
                    )}
                  </th>
                  <ValueCell
                    path={`values.${id}`}
                    label={label}
                    value={item.values[id]}
                    onChange={(text) => type(id, text)}
                  />
                  {item.variants.map((variant, at) => (
                    <ValueCell
                      key={variant.id}
                      path={`variants.${at}.values.${id}`}
                      label={`${label}: ${variantNames[at]}`}
                      value={variant.values[id]}
                      inherited={item.values[id]}
                      onChange={(text) => type(id, text, at)}
                    />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </Table>
      )}
      <div className="office-fields">
        <SelectField
          name="addSpecification"
          label={t('staff.products.addValue')}
          placeholder={t('form.choose')}
          options={page.specifications
            .filter(({ id }) => !ids.has(id))
            .map((one) => ({ value: one.id, label: labelOfSpecification(one) }))}
          value=""
          onChange={({ target }) => setHeld([...ids, target.value])}
        />
      </div>
    </OfficeSection>
  );
}

interface ValueCellProps {
  readonly path: string;
  readonly label: string;
  readonly value?: string;
  readonly inherited?: string;
  readonly onChange: (text: string) => void;
}

function ValueCell({ path, label, value = '', inherited, onChange }: ValueCellProps): ReactNode {
  const { id, aria, error, errorId } = useField(path);
  return (
    <td>
      <input
        id={id}
        className="control"
        autoComplete="off"
        aria-label={label}
        placeholder={inherited}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...aria}
      />
      {error && (
        <p id={errorId} className="field__error">
          {error}
        </p>
      )}
    </td>
  );
}
