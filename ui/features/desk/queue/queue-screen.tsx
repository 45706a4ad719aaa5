import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NONE, VIEWS } from '~/domain/desk/views';
import { SECOND } from '~/domain/shared/clock';
import { TICKET_STATUSES } from '~/domain/tickets/ticket';
import { ChoiceFilters } from '~/ui/features/tickets/choice-fields';
import { useOptions } from '~/ui/features/tickets/use-options';
import { Button } from '~/ui/kit/button';
import { SelectField, type Option } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useRegularReload } from '~/ui/kit/use-regular-reload';
import { useTask } from '~/ui/kit/use-task';
import { deskAddressesIn } from '../addresses';
import { DeskFrame } from '../desk-frame';
import { usePriorityOptions } from '../marks';
import { QueueTable } from './queue-table';
import type { QueueData } from './queue.server';
import { UNCHANGED } from './unchanged';

/** Those that a report's figure or another page sets, and that have no field here. */
const CARRIED_FILTERS = ['view', 'status', 'machine', 'mine', 'organization', 'model', 'figure', 'from', 'to'] as const;

const teamOptions = ({ teams }: QueueData): Option[] => teams.map(({ id, name }) => ({ value: id, label: name }));

export function QueueScreen(page: QueueData): ReactNode {
  const { portalPath, filter, tickets, counts } = page;
  const { t } = useTranslation();
  const format = useFormat();
  const addresses = deskAddressesIn(portalPath);
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const chosen = ticked.filter((id) => tickets.items.some((ticket) => ticket.id === id));
  const { task, start, exit, flash } = useTask<readonly string[]>();
  useRegularReload(15 * SECOND);

  const { team, priority, figure, from, to, model, status } = filter;
  const narrowing = [
    figure && from && to && `${t(`staff.desk.reports.figures.${figure}`)}, ${format.date(from)} – ${format.date(to)}`,
    status && status !== 'all' && t(`tickets.statuses.${status}`),
    page.organization,
    model === NONE ? t('staff.desk.reports.none.model') : model,
    filter.machine && tickets.items[0]?.machine.serialNumber,
    filter.mine && t('staff.desk.views.mine'),
  ].filter(Boolean);

  return (
    <DeskFrame page={page}>
      <nav className="desk-views" aria-label={t('staff.desk.queue.views')}>
        {VIEWS.map((view) => (
          <Link
            key={view}
            to={addresses.queue({ view, team, priority })}
            aria-current={view === filter.view ? 'page' : undefined}
          >
            {t(`staff.desk.views.${view}`)} {view !== 'all' && <strong>{format.number(counts[view])}</strong>}
          </Link>
        ))}
      </nav>
      <QueueFilters {...page} />
      {flash}
      <div className="desk-summary small">
        <p className="muted" role="status">
          {[t('tickets.found', { number: format.number(tickets.total) }), ...narrowing].join(' · ')}
          {counts.newAnswers > 0 &&
            narrowing.length === 0 &&
            ` · ${t('staff.desk.queue.newAnswers', { count: counts.newAnswers })}`}
        </p>
        {narrowing.length > 0 && <Link to={addresses.queue({ view: 'all' })}>{t('tickets.showAll')}</Link>}
        {chosen.length > 0 && (
          <Button small onClick={() => start(chosen)}>
            {t('staff.desk.queue.change', { count: chosen.length })}
          </Button>
        )}
      </div>
      {tickets.total === 0 ? (
        <EmptyState icon={<Inbox />} title={t('tickets.none')} />
      ) : (
        <QueueTable tickets={tickets.items} onChoose={setTicked} {...{ chosen, addresses }} />
      )}
      <Pagination page={tickets.page} pageCount={tickets.pageCount} />
      {task && (
        <FormDialog
          title={t('staff.desk.queue.change', { count: task.length })}
          submitLabel={t('common.save')}
          hidden={{ ids: task.join(',') }}
          onClose={exit.onClose}
          onDone={(notice) => {
            setTicked([]);
            exit.onDone(notice);
          }}
        >
          <ChangeFields {...page} />
        </FormDialog>
      )}
    </DeskFrame>
  );
}

function QueueFilters(page: QueueData): ReactNode {
  const { t } = useTranslation();
  const priorities = usePriorityOptions();
  const all = t('tickets.statuses.all');
  // In the usual view, a search is to look at closed tickets too.
  const filter = { ...page.filter, view: page.filter.view === 'unresolved' ? undefined : page.filter.view };
  const teams = [...teamOptions(page), { value: NONE, label: t('staff.desk.reports.none.team') }];
  return (
    <FilterForm label={t('tickets.search')} values={filter}>
      {page.teams.length > 0 && (
        <SelectField
          name="team"
          label={t('staff.desk.fields.team')}
          placeholder={all}
          options={teams}
          defaultValue={filter.team}
        />
      )}
      <SelectField
        name="priority"
        label={t('staff.desk.fields.priority')}
        placeholder={all}
        options={priorities}
        defaultValue={filter.priority}
      />
      <ChoiceFilters filter={filter} all={all} />
      {CARRIED_FILTERS.map(
        (name) => filter[name] && <input key={name} type="hidden" name={name} value={String(filter[name])} />,
      )}
    </FilterForm>
  );
}

function ChangeFields(page: QueueData): ReactNode {
  const { t } = useTranslation();
  const unchanged = { value: UNCHANGED, label: t('staff.desk.queue.unchanged') };
  const nobody = { value: '', label: t('staff.desk.nobody') };
  const [priorities, statuses] = [usePriorityOptions(), useOptions()('statuses', TICKET_STATUSES)];
  return (
    <>
      <SelectField
        name="assignee"
        label={t('staff.desk.fields.assignee')}
        options={[unchanged, nobody, ...page.colleagues]}
      />
      {page.teams.length > 0 && (
        <SelectField name="team" label={t('staff.desk.fields.team')} options={[unchanged, ...teamOptions(page)]} />
      )}
      <SelectField name="priority" label={t('staff.desk.fields.priority')} options={[unchanged, ...priorities]} />
      <SelectField
        name="status"
        label={t('tickets.fields.status')}
        hint={t('staff.desk.queue.statusHint')}
        options={[unchanged, ...statuses]}
      />
    </>
  );
}
