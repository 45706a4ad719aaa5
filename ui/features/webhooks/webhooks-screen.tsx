import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CheckboxField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { Aside } from '~/ui/staff/office-section';
import { PostButton } from '~/ui/staff/post-button';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useFreshData } from '~/ui/staff/use-fresh-data';
import { LeadsScreen } from '../enquiries/staff/lead-parts';
import type { ShownDelivery, WebhooksPage } from './webhooks.server';

const TONES = { waiting: 'info', retrying: 'warning', failed: 'danger', delivered: 'success' } as const;
const EVENTS = {
  'enquiry.created': 'enquiry',
  'subscriber.confirmed': 'subscriber',
  'ticket.created': 'ticket',
} as const;

export function WebhooksScreen({ list, query, targets }: WebhooksPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  useFreshData(list.items.find(({ state, target }) => state === 'waiting' && targets.includes(target))?.createdAt);
  const columns: Column<ShownDelivery>[] = [
    {
      label: t('staff.leads.webhooks.event'),
      cell: ({ type, email, eventId }) => (
        <>
          {t(`staff.leads.webhooks.events.${EVENTS[type]}`)}
          <Aside>{email ?? eventId}</Aside>
        </>
      ),
    },
    { label: t('staff.office.when'), cell: ({ createdAt }) => format.dateTime(createdAt) },
    { label: t('staff.leads.webhooks.target'), cell: ({ target }) => target },
    {
      label: t('staff.leads.state'),
      cell: ({ state, reply }) => (
        <div>
          <Badge tone={TONES[state]}>{t(`staff.leads.webhooks.states.${state}`)}</Badge>
          <Aside>{reply}</Aside>
        </div>
      ),
    },
    { label: t('staff.leads.webhooks.attempts'), isNumeric: true, cell: ({ attempts }) => attempts },
    {
      label: t('staff.frame.actions'),
      cell: ({ eventId, target, state }) =>
        state !== 'waiting' &&
        targets.includes(target) && <PostButton fields={{ eventId, target }}>{t('staff.office.sendAgain')}</PostButton>,
    },
  ];
  return (
    <LeadsScreen>
      <p className="muted">
        {targets.length > 0
          ? t('staff.leads.webhooks.targets', { names: targets.join(', ') })
          : t('staff.leads.webhooks.noTargets')}
      </p>
      <FilterForm label={t('staff.leads.webhooks.search')} values={{ ...query }}>
        <CheckboxField name="onlyFailing" label={t('staff.leads.webhooks.onlyFailing')} />
      </FilterForm>
      <StaffList
        label={t('staff.leads.webhooks.title')}
        list={list}
        columns={columns}
        idOf={({ eventId, target }) => `${eventId} ${target}`}
        empty={t('staff.leads.webhooks.none')}
      />
    </LeadsScreen>
  );
}
