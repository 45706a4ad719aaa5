import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HONEYPOT_FIELD } from '~/domain/enquiries/addresses';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import { useShell } from '~/ui/frame/document-data';
import { Button } from '~/ui/kit/button';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { DeclaredField, DeclaredFields } from './declared-fields';
import { PrivacyLink } from './privacy-link';
import { sendForm, takesFiles, valuesOf } from './send-form';
import { SentNotice } from './sent-notice';
import { useFormPath } from './use-form-path';
import './public-form.css';

export interface NamedFormProps {
  readonly form: ShownForm;
  readonly defaults?: FormValues;
  /** The server's answer to a post without JavaScript. */
  readonly failure?: FormFailure;
  /** Hears what the fields hold after each change, and nothing once they are sent. */
  readonly onDraft?: (values: FormValues | undefined) => void;
}

function ShownFields({ form: { fields, compact } }: Pick<NamedFormProps, 'form'>): ReactNode {
  const shown = fields.filter(({ type }) => type !== 'hidden');
  const [first, ...rest] = shown;
  if (!compact || !first) return <DeclaredFields fields={shown} />;
  return (
    <>
      <DeclaredField field={first} asButtons />
      <div className="public-form__more stack">
        <DeclaredFields fields={rest} />
      </div>
    </>
  );
}

function hiddenNamesOf({ name, fields }: ShownForm): string[] {
  const declared = fields.filter(({ type }) => type === 'hidden').map((field) => field.name);
  return ['from', ...(name === 'whitepaper' ? ['file'] : []), ...declared];
}

/** Posts to the form's own page, so that it works wherever it stands. With JavaScript the answer shows in place. */
export default function NamedForm({ form, defaults, onDraft, ...props }: NamedFormProps): ReactNode {
  const { t } = useTranslation();
  const action = useFormPath(form.name);
  const country = useShell().urlCode.split('-')[1]?.toUpperCase();
  const [failure, setFailure] = useState(props.failure);
  const [stage, setStage] = useState<'writing' | 'sending' | 'sent'>('writing');
  if (stage === 'sent') return <SentNotice text={form.sent} />;

  async function send(element: HTMLFormElement): Promise<void> {
    setStage('sending');
    const refusal = await sendForm(form, action, element);
    setFailure(refusal && { ...refusal, values: valuesOf(element) });
    setStage(refusal ? 'writing' : 'sent');
    if (!refusal) onDraft?.(undefined);
  }

  const values = { ...defaults, ...props.failure?.values };
  const countryField = form.fields.find(({ type }) => type === 'country')?.name;
  return (
    <form
      className={`public-form public-form--${form.name} no-print`}
      data-compact={form.compact ? '' : undefined}
      method="post"
      action={action}
      encType={takesFiles(form) ? 'multipart/form-data' : undefined}
      noValidate
      onChange={(event) => onDraft?.(valuesOf(event.currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        if (stage === 'writing') void send(event.currentTarget);
      }}
    >
      {hiddenNamesOf(form).map((name) => (
        <input key={name} type="hidden" name={name} value={values[name] ?? ''} />
      ))}
      <FormFields failure={failure} defaults={{ ...(countryField && { [countryField]: country }), ...defaults }}>
        <ShownFields form={form} />
        <div className="public-form__end">
          <Button type="submit" busy={stage === 'sending'}>
            {form.submit}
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
