import { Inbox, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CHOICE_NAMES, TICKET_STATUSES } from '~/domain/tickets/ticket';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { ButtonLink } from '~/ui/kit/button';
import { CheckboxField, SelectField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { ChoiceFilters } from './choice-fields';
import type { TicketListData } from './ticket-list.server';
import { TicketRows } from './ticket-rows';
import { useOptions } from './use-options';

export function TicketListScreen(page: TicketListData): ReactNode {
  const { frame, portalPath, filter, tickets, isStaff, hasSeveralOwners, contact } = page;
  const { t } = useTranslation();
  const format = useFormat();
  const addresses = addressesIn(portalPath);
  const isNarrowed =
    Boolean(filter.text || CHOICE_NAMES.some((name) => filter[name]) || filter.machine || filter.mine) ||
    filter.status !== 'all';

  return (
    <div className="container page">
      <PageHeader compact title={frame.title}>
        <ButtonLink to={addresses.newTicket()} variant={isStaff ? 'secondary' : 'primary'}>
          <Plus size={18} />
          {t('tickets.new')}
        </ButtonLink>
      </PageHeader>
      <div className="stack">
        <TicketFilters filter={filter} />
        <p className="cluster small muted">
          <span role="status">{t('tickets.found', { number: format.number(tickets.total) })}</span>
          {isNarrowed && <Link to={`${addresses.tickets()}?status=all`}>{t('tickets.showAll')}</Link>}
        </p>
        {tickets.total === 0 && <EmptyState icon={<Inbox />} title={t('tickets.none')} />}
        <TicketRows tickets={tickets.items} addresses={addresses} namesOrganization={hasSeveralOwners} />
        <Pagination page={tickets.page} pageCount={tickets.pageCount} />
      </div>
      {!isStaff && <ContactPanel {...contact} />}
    </div>
  );
}

function TicketFilters({ filter }: Pick<TicketListData, 'filter'>): ReactNode {
  const { t } = useTranslation();
  const optionsOf = useOptions();
  const all = t('tickets.statuses.all');
  return (
    <FilterForm label={t('tickets.search')} values={filter}>
      <SelectField
        name="status"
        label={t('tickets.fields.status')}
        options={optionsOf('statuses', ['all', 'unresolved', ...TICKET_STATUSES])}
        defaultValue={filter.status}
      />
      <ChoiceFilters filter={filter} all={all} />
      <CheckboxField name="mine" value="true" label={t('tickets.mine')} defaultChecked={filter.mine} />
      {filter.machine && <input type="hidden" name="machine" value={filter.machine} />}
    </FilterForm>
  );
}
