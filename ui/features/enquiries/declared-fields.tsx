import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownField } from '~/domain/enquiries/forms/shown-form';
import { CheckboxField, CheckboxGroup, RadioGroup, SelectField, TextArea, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';

const FAMILY_NAME_FIRST = /^(?:hu|ja|ko|vi|zh)\b/;
const MOST_BUTTONS = 5;

/** What a browser may fill in, by the names that the standard forms use. */
const AUTOFILL: Readonly<Record<string, string>> = {
  name: 'name',
  firstName: 'given-name',
  lastName: 'family-name',
  company: 'organization',
};

interface FieldProps {
  readonly field: ShownField;
  /** A choice shows as buttons whatever its size. */
  readonly asButtons?: boolean;
}

export function DeclaredField({ field, asButtons }: FieldProps): ReactNode {
  const { t } = useTranslation();
  const { name, type, label, hint, required, options = [], files } = field;
  const common = { name, label, hint, optional: !required };
  const list = { ...common, options, placeholder: t('form.choose') };
  switch (type) {
    case 'hidden':
      return null;
    case 'text':
      return <TextField {...common} autoComplete={AUTOFILL[name]} />;
    case 'longText':
      return <TextArea {...common} rows={4} />;
    case 'email':
      return <TextField {...common} type="email" autoComplete="email" />;
    case 'phone':
      return <TextField {...common} type="tel" autoComplete="tel" />;
    case 'number':
      // A number input would post nothing for what it cannot read, and the answer would be lost unnoticed.
      return <TextField {...common} inputMode={field.canBeNegative ? undefined : 'decimal'} />;
    case 'date':
      return <TextField {...common} type="date" />;
    case 'choice':
      // A button cannot be released again, which an optional question needs.
      return asButtons || (required && options.length <= MOST_BUTTONS) ? (
        <RadioGroup name={name} label={label} hint={hint} options={options} />
      ) : (
        <SelectField {...list} />
      );
    case 'choices':
      return <CheckboxGroup {...common} options={options} />;
    case 'country':
      return <SelectField {...list} autoComplete="country" />;
    case 'product':
      return <SelectField {...list} />;
    case 'file':
      return <TextField {...common} type="file" accept={files?.accept} multiple={files?.multiple} />;
    case 'consent':
      return <CheckboxField name={name} label={required ? label : `${label} (${t('form.optional')})`} hint={hint} />;
  }
}

function rowsOf(fields: readonly ShownField[]): ShownField[][] {
  const rows: ShownField[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.half && row?.length === 1 && row[0]?.half) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

export function DeclaredFields({ fields }: { readonly fields: readonly ShownField[] }): ReactNode {
  const { i18n } = useTranslation();
  return rowsOf(fields).map((row) => {
    const key = row.map(({ name }) => name).join();
    const isReversed = key === 'firstName,lastName' && FAMILY_NAME_FIRST.test(i18n.language);
    const controls = (isReversed ? row.toReversed() : row).map((field) => (
      <DeclaredField key={field.name} field={field} />
    ));
    return row.length > 1 ? <FieldRow key={key}>{controls}</FieldRow> : controls[0];
  });
}
