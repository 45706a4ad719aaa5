import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NewTicketScreen } from '~/ui/features/tickets/new-ticket-screen';
import type { ReturnedForm } from '~/ui/features/tickets/new-ticket.server';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { EmptyState } from '~/ui/kit/status';
import { deskAddressesIn } from './addresses';
import type { CallerForm, CallerSearch } from './phoned.server';
import './desk.css';

export function CallerSearchScreen({ frame, portalPath, text, mailKey, found }: CallerSearch): ReactNode {
  const { t } = useTranslation();
  const addresses = deskAddressesIn(portalPath);
  return (
    <div className="container page">
      <PageHeader compact title={frame.title} lead={t('staff.desk.phoned.lead')} />
      <div className="stack">
        <FilterForm label={t('staff.desk.phoned.search')} values={{ text, mail: mailKey }}>
          {mailKey && <input type="hidden" name="mail" value={mailKey} />}
        </FilterForm>
        {text !== '' && found.length === 0 && (
          <EmptyState
            icon={<UserSearch />}
            title={t('staff.desk.phoned.none')}
            text={t('staff.desk.phoned.noneHint')}
          />
        )}
        <ul className="case-related">
          {found.map(({ contact, organization }) => (
            <li key={`${contact.id} ${organization.id}`}>
              <Link to={addresses.phoned({ organization: organization.id, contact: contact.id, mail: mailKey })}>
                {contact.name}
              </Link>
              <p className="muted">
                {organization.name} · {contact.email}
              </p>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function CallerFormScreen(page: CallerForm & { readonly failure?: ReturnedForm }): ReactNode {
  const { t } = useTranslation();
  const {
    caller: { contact, organization },
    mailKey,
    given,
  } = page;
  const onBehalf = {
    given,
    name: `${contact.name}, ${organization.name}`,
    draftName: `for:${contact.id}:${mailKey ?? ''}`,
    hint: t(mailKey ? 'staff.desk.phoned.fromMail' : 'staff.desk.phoned.fromCall', { name: contact.name }),
  };
  return <NewTicketScreen {...page} onBehalf={onBehalf} />;
}
