import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function FieldHeadings({ fields }: { readonly fields: readonly string[] }): ReactNode {
  const { t } = useTranslation();
  return fields.map((field) => (
    <th key={field} scope="col">
      {t(`userAdmin.fields.${field}`)}
    </th>
  ));
}

/** One cell for each value, labelled for the stacked layout of a phone. */
export function FieldCells({ values }: { readonly values: Readonly<Record<string, ReactNode>> }): ReactNode {
  const { t } = useTranslation();
  return Object.entries(values).map(([field, value]) => (
    <td key={field} data-label={t(`userAdmin.fields.${field}`)}>
      {value || '–'}
    </td>
  ));
}
