import { ChevronDown } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useNavigation } from 'react-router';
import { CLOSURE_REASONS } from '~/domain/portal/tickets/ticket';
import { Button } from '~/ui/kit/button';
import { RadioGroup, TextArea } from '~/ui/kit/fields';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure } from '~/ui/kit/form-state';
import { readDraft } from './draft';
import { useOptions } from './use-options';

interface StatusFormProps {
  readonly intent: 'close' | 'reopen';
  readonly freshKey: string;
  /** Where the comment form keeps what is typed but not sent. */
  readonly draftKey: string;
  readonly failure?: FormFailure;
}

export function StatusForm({ intent, freshKey, draftKey, failure }: StatusFormProps): ReactNode {
  const { t } = useTranslation();
  const optionsOf = useOptions();
  const isSending = useNavigation().formData?.get('intent') === intent;
  const note = useRef<HTMLTextAreaElement>(null);

  /** Closing takes the comment form away, so its text moves here. */
  function takeUnsentComment(): void {
    if (intent === 'close' && note.current?.value === '')
      note.current.value = readDraft(draftKey)?.values.comment ?? '';
  }

  return (
    <details className="status-form" open={failure !== undefined} onToggle={takeUnsentComment}>
      <summary>
        {t(`tickets.${intent}`)}
        <ChevronDown size={20} />
      </summary>
      <Form method="post" noValidate>
        <input type="hidden" name="intent" value={intent} />
        <input type="hidden" name="key" value={`${freshKey}-${intent}`} />
        <FormFields failure={failure}>
          {intent === 'close' && (
            <RadioGroup
              name="reason"
              label={t('tickets.fields.reason')}
              options={optionsOf('reasons', CLOSURE_REASONS)}
            />
          )}
          <TextArea ref={note} name="comment" label={t('tickets.fields.note')} rows={3} optional />
          <Button type="submit" variant="secondary" busy={isSending}>
            {t(`tickets.${intent}`)}
          </Button>
        </FormFields>
      </Form>
    </details>
  );
}
