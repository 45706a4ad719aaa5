import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, type ButtonLook } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure } from '~/ui/kit/form-state';

interface PasswordFieldsProps extends Pick<ButtonLook, 'variant'> {
  readonly failure?: FormFailure;
  readonly submitLabel: string;
  readonly isSending: boolean;
}

/** The inside of a form that asks for a shared password. */
export function PasswordFields({ failure, submitLabel, isSending, variant }: PasswordFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <FormFields failure={failure}>
      <TextField
        name="password"
        type="password"
        label={t('protection.password')}
        autoComplete="current-password"
        required
      />
      <Button type="submit" variant={variant} busy={isSending}>
        {submitLabel}
      </Button>
    </FormFields>
  );
}
