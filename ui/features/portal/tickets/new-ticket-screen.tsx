import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEVERITIES, TICKET_TYPES } from '~/domain/portal/tickets/ticket';
import { RadioGroup, SelectField, TextArea, TextField } from '~/ui/kit/fields';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { PageHeader } from '~/ui/kit/page-header';
import { ContactPanel } from '../contact-panel';
import { Manuals } from '../machines/model-parts';
import { draftKey } from './draft';
import { DraftForm } from './draft-form';
import { MachineFields } from './machine-fields';
import type { NewTicketData } from './new-ticket.server';
import { useOptions } from './use-options';

export function NewTicketScreen(page: NewTicketData & { readonly failure?: FormFailure }): ReactNode {
  const { frame, drafting, places, machines, scanned, contact, failure } = page;
  const { t } = useTranslation();
  const optionsOf = useOptions();

  /** A scan beats an older draft's machine, but not a choice made after that scan. */
  function startWith(draft: FormValues): FormValues {
    const start = { severity: 'limited', location: places.length === 1 ? places[0]?.value : undefined, ...draft };
    if (!scanned || draft.scanned === scanned.code) return start;
    return { ...start, type: draft.type || 'malfunction', machine: scanned.code, location: scanned.placeId };
  }

  return (
    <div className="container page">
      <PageHeader compact overline={scanned?.title} title={frame.title} />
      <div className="portal-columns">
        <DraftForm
          key={scanned?.code}
          {...drafting}
          {...{ startWith, failure }}
          storageKey={draftKey(drafting.userId)}
          submitLabel={t('tickets.send')}
        >
          {scanned && <input type="hidden" name="scanned" value={scanned.code} />}
          <MachineFields {...{ places, machines }} />
          <SelectField
            name="type"
            label={t('tickets.fields.type')}
            placeholder={t('form.choose')}
            options={optionsOf('types', TICKET_TYPES)}
          />
          <RadioGroup
            name="severity"
            label={t('tickets.fields.severity')}
            options={optionsOf('severities', SEVERITIES)}
          />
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
