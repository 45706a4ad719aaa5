import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HONEYPOT_FIELD, type FormName } from '~/domain/enquiries/addresses';
import { useShell } from '~/ui/frame/document-data';
import { Button } from '~/ui/kit/button';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { PrivacyLink } from './privacy-link';
import { sendForm, valuesOf } from './send-form';
import { SentNotice } from './sent-notice';
import { useFormPath } from './use-form-path';
import './public-form.css';

export interface FormProps {
  readonly defaults?: FormValues;
  /** The server's answer to a post without JavaScript. */
  readonly failure?: FormFailure;
  /** Hears what the fields hold after each change, and nothing once they are sent. */
  readonly onDraft?: (values: FormValues | undefined) => void;
}

interface PublicFormProps extends FormProps {
  readonly name: FormName;
  /** The fields that are sent but not shown. */
  readonly hidden?: readonly string[];
  readonly children: ReactNode;
}

/** Posts to the form's own page, so that it works wherever it stands. With JavaScript the answer shows in place. */
export function PublicForm({ name, hidden = [], defaults, onDraft, children, ...props }: PublicFormProps): ReactNode {
  const { t } = useTranslation();
  const action = useFormPath(name);
  const country = useShell().urlCode.split('-')[1]?.toUpperCase();
  const [failure, setFailure] = useState(props.failure);
  const [stage, setStage] = useState<'writing' | 'sending' | 'sent'>('writing');
  if (stage === 'sent') return <SentNotice form={name} />;

  async function send(element: HTMLFormElement): Promise<void> {
    setStage('sending');
    const refusal = await sendForm(name, element);
    setFailure(refusal && { ...refusal, values: valuesOf(element) });
    setStage(refusal ? 'writing' : 'sent');
    if (!refusal) onDraft?.(undefined);
  }

  const values = { ...defaults, ...props.failure?.values };
  return (
    <form
      className={`public-form public-form--${name} no-print`}
      method="post"
      action={action}
      noValidate
      onChange={(event) => onDraft?.(valuesOf(event.currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        if (stage === 'writing') void send(event.currentTarget);
      }}
    >
      {['from', ...hidden].map((field) => (
        <input key={field} type="hidden" name={field} value={values[field] ?? ''} />
      ))}
      <FormFields failure={failure} defaults={{ country, ...defaults }}>
        {children}
        <div className="public-form__end">
          <Button type="submit" busy={stage === 'sending'}>
            {t(`enquiries.${name}.submit`)}
          </Button>
          <p className="muted">
            {t('enquiries.dataUse')} <PrivacyLink />
          </p>
        </div>
      </FormFields>
      <label className="public-form__trap">
        {t('enquiries.fields.leaveBlank')}
        <input name={HONEYPOT_FIELD} tabIndex={-1} autoComplete="off" />
      </label>
    </form>
  );
}
