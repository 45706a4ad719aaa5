import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { TextArea, TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { FormValues } from '~/ui/kit/form-state';
import { PageHeader } from '~/ui/kit/page-header';
import { useHydrated, useOwnTimeZone } from '~/ui/kit/use-browser';
import { ChoiceFields, USUAL_CHOICES } from './choice-fields';
import { draftKey, newTicketDraftKey } from './draft';
import { DraftForm } from './draft-form';
import { MachineFields } from './machine-fields';
import type { NewTicketData, ReturnedForm } from './new-ticket.server';

interface NewTicketProps extends NewTicketData {
  readonly failure?: ReturnedForm;
  /** For an employee who fills the form in for a customer. */
  readonly onBehalf?: {
    readonly name: string;
    readonly hint: string;
    readonly draftName: string;
    readonly given: FormValues;
  };
}

export function NewTicketScreen(page: NewTicketProps): ReactNode {
  const { frame, drafting, scanned, contact, failure, onBehalf } = page;
  const timeZone = useOwnTimeZone();
  const choices = failure?.choices ?? page.choices;
  const { places } = choices;
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const { userId } = drafting;
  const code = scanned?.code;
  const draftName = onBehalf?.draftName;
  const storageKey = useMemo(
    () => (isHydrated && !draftName ? newTicketDraftKey(userId, code) : draftKey(userId, draftName)),
    [isHydrated, userId, code, draftName],
  );

  function startWith(draft: FormValues): FormValues {
    const location = scanned?.placeId ?? (places.length === 1 && !choices.search ? places[0]?.value : undefined);
    return {
      ...USUAL_CHOICES,
      location,
      ...(scanned && { type: 'malfunction', machine: scanned.code }),
      ...onBehalf?.given,
      ...draft,
    };
  }

  return (
    <div className="container page">
      <PageHeader compact overline={onBehalf?.name ?? scanned?.title} title={frame.title} />
      <div className="portal-columns">
        <DraftForm
          key={scanned?.code}
          {...drafting}
          {...{ startWith, failure }}
          storageKey={storageKey}
          submitLabel={t('tickets.send')}
        >
          <input type="hidden" name="timeZone" value={timeZone ?? ''} />
          <MachineFields {...choices} />
          <ChoiceFields />
          <TextField name="subject" label={t('tickets.fields.subject')} autoComplete="off" />
          <TextArea name="description" label={t('tickets.fields.description')} hint={t('tickets.descriptionHint')} />
        </DraftForm>
        <div className="machine-sections">
          {onBehalf ? <FlashMessage>{onBehalf.hint}</FlashMessage> : <ContactPanel {...contact} />}
        </div>
      </div>
    </div>
  );
}
