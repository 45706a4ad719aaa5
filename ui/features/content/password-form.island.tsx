import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { FormFailure } from '~/ui/kit/form-state';
import { PASSWORD_FAILURES } from '~/ui/kit/password-failures';
import { PasswordFields } from './password-fields';

const REFUSALS = ['empty', 'wrong', 'too-many-attempts'] as const;

/** Resolves with why the password was not taken, if it was not. */
async function sendPassword(form: HTMLFormElement): Promise<FormFailure | undefined> {
  const body = new URLSearchParams({ password: form.querySelector('input')?.value ?? '' });
  const response = await fetch(form.action, { method: 'POST', body, redirect: 'manual' }).catch(() => undefined);
  if (response?.type === 'opaqueredirect') return undefined;
  const refusal = REFUSALS.find((code) => refusedWith(code).status === response?.status);
  // A copy, so that the same refusal twice takes the focus twice.
  return { ...PASSWORD_FAILURES[refusal ?? 'unavailable'] };
}

/** A lost connection or a fault leaves the form on the screen, to be sent again. */
export default function PasswordForm(props: { readonly failure?: FormFailure }): ReactNode {
  const { t } = useTranslation();
  const [failure, setFailure] = useState(props.failure);
  const [isSending, setSending] = useState(false);

  async function send(form: HTMLFormElement): Promise<void> {
    setSending(true);
    const refusal = await sendPassword(form);
    if (!refusal) return location.replace(location.pathname + location.search);
    setFailure(refusal);
    setSending(false);
  }

  return (
    <form
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      <PasswordFields failure={failure} submitLabel={t('protection.submit')} isSending={isSending} />
    </form>
  );
}
