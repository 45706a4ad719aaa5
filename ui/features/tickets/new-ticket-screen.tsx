import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { Manuals } from '~/ui/features/machines/model-parts';
import { TextArea, TextField } from '~/ui/kit/fields';
import type { FormValues } from '~/ui/kit/form-state';
import { PageHeader } from '~/ui/kit/page-header';
import { useHydrated } from '~/ui/kit/use-browser';
import { ChoiceFields, USUAL_CHOICES } from './choice-fields';
import { draftKey, newTicketDraftKey } from './draft';
import { DraftForm } from './draft-form';
import { MachineFields } from './machine-fields';
import type { NewTicketData, ReturnedForm } from './new-ticket.server';

export function NewTicketScreen(page: NewTicketData & { readonly failure?: ReturnedForm }): ReactNode {
  const { frame, drafting, scanned, contact, failure } = page;
  const choices = failure?.choices ?? page.choices;
  const { places } = choices;
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const { userId } = drafting;
  const code = scanned?.code;
  const storageKey = useMemo(
    () => (isHydrated ? newTicketDraftKey(userId, code) : draftKey(userId)),
    [isHydrated, userId, code],
  );

  function startWith(draft: FormValues): FormValues {
    const location = scanned?.placeId ?? (places.length === 1 && !choices.search ? places[0]?.value : undefined);
    return { ...USUAL_CHOICES, location, ...(scanned && { type: 'malfunction', machine: scanned.code }), ...draft };
  }

  return (
    <div className="container page">
      <PageHeader compact overline={scanned?.title} title={frame.title} />
      <div className="portal-columns">
        <DraftForm
          key={scanned?.code}
          {...drafting}
          {...{ startWith, failure }}
          storageKey={storageKey}
          submitLabel={t('tickets.send')}
        >
          <MachineFields {...choices} />
          <ChoiceFields />
          <TextField name="subject" label={t('tickets.fields.subject')} autoComplete="off" />
          <TextArea name="description" label={t('tickets.fields.description')} hint={t('tickets.descriptionHint')} />
        </DraftForm>
        <div className="machine-sections">
          <ContactPanel {...contact} />
          {scanned && <Manuals model={scanned.model} />}
        </div>
      </div>
    </div>
  );
}
