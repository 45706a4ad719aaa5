import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Localized } from '~/domain/shared/language';
import { TextField } from '~/ui/kit/fields';
import type { LanguageOption } from '~/ui/staff/office.server';

interface NameFieldsProps {
  readonly languages: readonly LanguageOption[];
  readonly name?: Localized<string>;
  readonly optional?: boolean;
}

export function NameFields({ languages, name, optional }: NameFieldsProps): ReactNode {
  const { t } = useTranslation();
  return languages.map(({ value, label }) => (
    <TextField
      key={value}
      name={`name.${value}`}
      lang={value}
      dir="auto"
      label={`${t('staff.office.name')}: ${label}`}
      optional={optional}
      defaultValue={name?.[value]}
      autoComplete="off"
    />
  ));
}
