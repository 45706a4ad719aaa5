import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RadioGroup, TextArea } from '~/ui/kit/fields';
import { EmailField } from './contact-fields';
import { PublicForm, type FormProps } from './public-form';

/** Asks about the page that it stands on. */
export function FeedbackForm({ defaults, failure }: FormProps): ReactNode {
  const { t } = useTranslation();
  const options = (['yes', 'no'] as const).map((value) => ({ value, label: t(`enquiries.feedback.${value}`) }));
  return (
    <PublicForm name="feedback" hidden={['subject']} defaults={defaults} failure={failure}>
      <RadioGroup name="helpful" label={t('enquiries.fields.helpful')} options={options} />
      <div className="public-form__more stack">
        <TextArea name="message" label={t('enquiries.fields.comment')} rows={3} optional />
        <EmailField optional />
      </div>
    </PublicForm>
  );
}
