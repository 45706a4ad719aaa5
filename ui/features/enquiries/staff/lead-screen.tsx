import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LeadNote } from '~/domain/enquiries/inbox/handling';
import { buttonClass } from '~/ui/kit/button';
import { mailAddress } from '~/ui/kit/contact-addresses';
import { DownloadList } from '~/ui/kit/download-list';
import { SelectField, TextArea } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import { Facts } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import { InlineForm } from '~/ui/staff/inline-form';
import { Aside, OfficeSection } from '~/ui/staff/office-section';
import { PostButton } from '~/ui/staff/post-button';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { LeadStateBadge, MailBadge, useLeadStateOptions } from './lead-parts';
import type { LeadPage } from './lead.server';

export function LeadScreen({
  lead,
  email,
  language,
  answers,
  details,
  others,
  owners,
  isReadOnly,
}: LeadPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const inbox = `${useEditorAddress()}/enquiries`;
  const states = useLeadStateOptions();
  const { mail } = lead;
  const files = (details?.files ?? []).map(({ id, name, size }) => ({
    name,
    size,
    url: `${inbox}/${encodeURIComponent(lead.id)}/file?id=${encodeURIComponent(id)}`,
  }));
  const facts = [
    ...answers,
    { label: t('staff.leads.products'), value: details?.products.map(({ name }) => name).join(', ') },
    { label: t('staff.leads.consent'), value: details?.consents.map(({ words }) => words).join('\n\n') },
    { label: t('staff.leads.language'), value: language },
    {
      label: t('staff.leads.page'),
      value: /^https?:/.test(lead.page) ? <a href={lead.page}>{lead.page}</a> : lead.page,
    },
  ];
  const reply = email && (
    <a href={mailAddress(email)} className={buttonClass({ small: true, variant: 'secondary' })}>
      {t('staff.leads.reply')}
    </a>
  );

  return (
    <StaffScreen
      title={lead.name ?? t('staff.leads.anonymous')}
      overline={<Link to={inbox}>{t('staff.leads.title')}</Link>}
      lead={`${lead.form} · ${format.dateTime(lead.receivedAt)}`}
      actions={reply}
    >
      {isReadOnly && <FlashMessage>{t('staff.leads.readOnly')}</FlashMessage>}
      <div className="office-columns">
        <div className="stack">
          <OfficeSection title={t('staff.leads.answers')}>
            <div className="office-text">
              <Facts facts={facts} />
            </div>
            {files.length > 0 && <DownloadList files={files} />}
          </OfficeSection>
          {!isReadOnly && <LeadNotes notes={lead.notes} />}
        </div>
        <div className="stack">
          {!isReadOnly && (
            <OfficeSection title={t('staff.leads.handling')} actions={<LeadStateBadge state={lead.state} />}>
              <InlineForm submitLabel={t('staff.frame.save')} hidden={{ lead: `${lead.version} ${lead.id}` }}>
                <Fragment key={lead.version}>
                  <SelectField name="state" label={t('staff.leads.state')} options={states} defaultValue={lead.state} />
                  <SelectField
                    name="ownerId"
                    label={t('staff.leads.owner')}
                    options={owners}
                    defaultValue={lead.ownerId}
                  />
                </Fragment>
              </InlineForm>
            </OfficeSection>
          )}
          <OfficeSection title={t('staff.leads.mail')} actions={<MailBadge state={mail.state} />}>
            <p className="muted">{t(`staff.leads.mailHints.${mail.state}`)}</p>
            {mail.reply && <code className="office-text">{mail.reply}</code>}
            {(mail.state === 'refused' || mail.state === 'retrying') && (
              <PostButton fields={{ intent: 'resend' }}>{t('staff.office.sendAgain')}</PostButton>
            )}
          </OfficeSection>
          {others.length > 0 && (
            <OfficeSection title={t('staff.leads.others')}>
              <ul className="office-rows">
                {others.map(({ id, form, topic, receivedAt, state }) => (
                  <li key={id}>
                    <div>
                      <Link to={`${inbox}/${encodeURIComponent(id)}`}>{`${format.date(receivedAt)}: ${form}`}</Link>
                      <Aside>{topic}</Aside>
                    </div>
                    {!isReadOnly && <LeadStateBadge state={state} />}
                  </li>
                ))}
              </ul>
            </OfficeSection>
          )}
        </div>
      </div>
    </StaffScreen>
  );
}

function LeadNotes({ notes }: { readonly notes: readonly LeadNote[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <OfficeSection title={t('staff.leads.notes')}>
      {notes.map(({ at, author, text }, index) => (
        <div key={index}>
          <Aside>{`${author} · ${format.dateTime(at)}`}</Aside>
          <p className="office-text">{text}</p>
        </div>
      ))}
      <InlineForm submitLabel={t('staff.leads.addNote')} hidden={{ intent: 'note' }}>
        <TextArea
          key={notes.length}
          name="note"
          rows={3}
          label={t('staff.leads.newNote')}
          hint={t('staff.leads.noteHint')}
        />
      </InlineForm>
    </OfficeSection>
  );
}
