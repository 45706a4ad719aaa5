import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SHORTEST_PASSWORD } from '~/domain/identity/password-policy';
import { IconButton } from '~/ui/kit/button';
import { FieldFrame, TextField } from '~/ui/kit/fields';
import { useField } from '~/ui/kit/form-state';
import './screen.css';

interface PasswordFieldProps {
  readonly label: string;
  readonly name?: string;
  readonly hint?: string;
  readonly autoComplete?: 'current-password' | 'new-password';
}

export function PasswordField({
  label,
  hint,
  name = 'password',
  autoComplete = 'current-password',
}: PasswordFieldProps): ReactNode {
  const { t } = useTranslation();
  const field = useField(name, Boolean(hint));
  const [isShown, setShown] = useState(false);
  return (
    <FieldFrame field={field} label={label} hint={hint}>
      <div className="password-field">
        <input
          id={field.id}
          name={name}
          className="control"
          type={isShown ? 'text' : 'password'}
          autoComplete={autoComplete}
          autoCapitalize="none"
          spellCheck={false}
          {...field.aria}
        />
        <IconButton
          label={t('signIn.reveal')}
          aria-pressed={isShown}
          className="needs-script"
          onClick={() => setShown(!isShown)}
        >
          {isShown ? <EyeOff /> : <Eye />}
        </IconButton>
      </div>
    </FieldFrame>
  );
}

/** `email` tells a password manager which entry the new password belongs to. */
export function NewPasswordField({
  email,
  name = 'newPassword',
}: {
  readonly email: string;
  readonly name?: string;
}): ReactNode {
  const { t } = useTranslation();
  const hint = t('signIn.newPasswordHint', { value: SHORTEST_PASSWORD });
  return (
    <>
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      <PasswordField name={name} label={t('signIn.newPassword')} hint={hint} autoComplete="new-password" />
    </>
  );
}

export function EmailField(): ReactNode {
  const { t } = useTranslation();
  return <TextField name="email" type="email" label={t('account.fields.email')} autoComplete="username" />;
}

export function CodeField(): ReactNode {
  const { t } = useTranslation();
  return <TextField name="code" label={t('signIn.code')} inputMode="numeric" autoComplete="one-time-code" />;
}
