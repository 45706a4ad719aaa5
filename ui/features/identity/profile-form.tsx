import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useNavigation } from 'react-router';
import type { AccountView } from '~/domain/identity/own-account';
import type { Profile } from '~/domain/identity/people';
import { Button } from '~/ui/kit/button';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import { FieldRow, FormFields } from '~/ui/kit/form';
import type { FormFailure } from '~/ui/kit/form-state';
import { PasswordField } from './credential-fields';

export interface ProfileChoices {
  readonly countries: readonly Option[];
  readonly languages: readonly Option[];
}

interface ProfileFormProps {
  readonly account: AccountView;
  readonly choices: ProfileChoices;
  readonly failure?: FormFailure;
}

export function ProfileForm({ account: { profile, emailChange }, choices, failure }: ProfileFormProps): ReactNode {
  const { t } = useTranslation();
  const isSaving = useNavigation().formData?.has('email');
  const [email, setEmail] = useState(failure?.values?.['email'] ?? profile.email);
  const field = (name: keyof Profile, autoComplete: string) => ({
    name,
    autoComplete,
    label: t(`account.fields.${name}`),
  });

  return (
    <Form method="post" noValidate>
      <FormFields failure={failure} defaults={{ ...profile }}>
        <FieldRow>
          <TextField {...field('firstName', 'given-name')} />
          <TextField {...field('lastName', 'family-name')} />
        </FieldRow>
        <TextField
          {...field('email', 'email')}
          type="email"
          readOnly={emailChange === 'unavailable'}
          onChange={(event) => setEmail(event.target.value)}
        />
        {emailChange === 'with-password' && email !== profile.email && (
          <PasswordField label={t('signIn.currentPassword')} hint={t('account.emailChangeHint')} />
        )}
        <FieldRow>
          <TextField {...field('company', 'organization')} optional />
          <TextField {...field('telephone', 'tel')} type="tel" optional />
        </FieldRow>
        <TextField {...field('address', 'street-address')} optional />
        <FieldRow>
          <TextField {...field('postalCode', 'postal-code')} optional />
          <TextField {...field('city', 'address-level2')} optional />
        </FieldRow>
        <FieldRow>
          <SelectField {...field('country', 'country')} options={choices.countries} placeholder="" optional />
          <SelectField
            {...field('language', 'language')}
            options={choices.languages}
            hint={t('account.languageHint')}
          />
        </FieldRow>
        <div>
          <Button type="submit" busy={isSaving}>
            {t('account.save')}
          </Button>
        </div>
      </FormFields>
    </Form>
  );
}
