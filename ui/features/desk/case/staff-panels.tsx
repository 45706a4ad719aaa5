import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Deadline } from '~/domain/desk/clocks';
import { dueOf } from '~/domain/desk/views';
import type { TicketSummary } from '~/domain/tickets/ticket';
import { Button } from '~/ui/kit/button';
import { mailAddress, phoneAddress } from '~/ui/kit/contact-addresses';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { Facts } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import type { DeskAddresses } from '../addresses';
import { DueMark, usePriorityOptions } from '../marks';
import type { StaffData } from './case.server';
import { ChangeForm } from './change-form';

export function CaseFields({ staff, rating }: { readonly staff: StaffData; readonly rating?: number }): ReactNode {
  const { t } = useTranslation();
  const { assignee, teamId, priority, teams, colleagues, clocks, contract, now } = staff;
  const priorities = usePriorityOptions();
  const owner =
    assignee && (colleagues.find(({ id }) => id === assignee.id) ?? { value: assignee.id, label: assignee.name });
  const people = [{ value: '', label: t('staff.desk.nobody') }, ...new Set([...colleagues, ...(owner ? [owner] : [])])];
  const teamOptions = [
    ...(teamId ? [] : [{ value: '', label: t('staff.desk.reports.none.team') }]),
    ...teams.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const mark = (deadline: Deadline | undefined): ReactNode => deadline && <DueMark {...dueOf(deadline, now)} />;

  // One form each, so that changing one cannot put back what a colleague has changed of another.
  const field = (name: 'assignee' | 'team' | 'priority', options: readonly Option[], value = ''): ReactNode => (
    <ChangeForm intent="change" isInstant>
      <SelectField
        key={value}
        name={name}
        label={t(`staff.desk.fields.${name}`)}
        options={options}
        defaultValue={value}
      />
    </ChangeForm>
  );

  return (
    <section className="case-fields" data-theme="Light" aria-label={t('staff.desk.name')}>
      {field('assignee', people, owner?.value)}
      {teams.length > 0 && field('team', teamOptions, teamId)}
      {field('priority', priorities, priority)}
      <Facts
        facts={[
          { label: t('staff.desk.fields.replyDue'), value: mark(clocks.reply) },
          { label: t('staff.desk.fields.solutionDue'), value: mark(clocks.solution) },
          { label: t('staff.desk.fields.contract'), value: contract },
          {
            label: t('staff.desk.reports.columns.rating'),
            value: rating && t('tickets.rating.score', { score: rating }),
          },
        ]}
      />
    </section>
  );
}

export function ContactCard({
  contact: { name, telephone, email, timeZone },
  contactLanguage,
  now,
}: StaffData): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <section className="case-card">
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <Facts
        facts={[
          {
            label: t('staff.desk.fields.phone'),
            value: telephone && (
              <a href={phoneAddress(telephone)} dir="ltr">
                {telephone}
              </a>
            ),
          },
          { label: t('staff.desk.fields.email'), value: email && <a href={mailAddress(email)}>{email}</a> },
          { label: t('staff.desk.fields.language'), value: contactLanguage },
          { label: t('staff.desk.fields.localTime'), value: timeZone && format.dateTime(now, timeZone) },
        ]}
      />
    </section>
  );
}

interface MachineCardProps {
  readonly staff: StaffData;
  readonly code?: string;
  readonly addresses: DeskAddresses;
}

export function MachineCard({
  staff: { machine, earlier, solvedAlike, now },
  code,
  addresses,
}: MachineCardProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (code === undefined) return null;
  const until = machine?.warrantyUntil;
  const isCovered = until !== undefined && until >= now.slice(0, 10);

  const list = (title: string, tickets: readonly TicketSummary[]): ReactNode =>
    tickets.length > 0 && (
      <>
        <h3>{title}</h3>
        <ul className="case-related">
          {tickets.map(({ id, subject, status, createdAt }) => (
            <li key={id}>
              <Link to={addresses.ticket(id)}>
                <bdi>{subject}</bdi>
              </Link>
              <p className="muted">{[`#${id}`, format.date(createdAt), t(`tickets.statuses.${status}`)].join(' · ')}</p>
            </li>
          ))}
        </ul>
      </>
    );

  return (
    <section className="case-card">
      <h2>{machine?.model ?? t('machines.machine')}</h2>
      {!machine && <p className="small muted">{t('staff.desk.machineGone')}</p>}
      <Facts
        facts={[
          { label: t('machines.softwareVersion'), value: machine?.softwareVersion },
          { label: t('machines.installedOn'), value: machine?.installedOn && format.date(machine.installedOn) },
          {
            label: t('machines.warrantyUntil'),
            value: until && (
              <span className="due-mark">
                {format.date(until)}
                <Badge tone={isCovered ? 'success' : 'neutral'}>
                  {t(isCovered ? 'staff.desk.covered' : 'staff.desk.expired')}
                </Badge>
              </span>
            ),
          },
        ]}
      />
      {list(t('staff.desk.earlier'), earlier)}
      {earlier.length > 0 && (
        <Link className="small" to={addresses.queue({ view: 'all', machine: code })}>
          {t('staff.desk.allOfMachine')}
        </Link>
      )}
      {list(t('staff.desk.solvedAlike'), solvedAlike)}
    </section>
  );
}

export function MergeForm(): ReactNode {
  const { t } = useTranslation();
  return (
    <details className="status-form">
      <summary>
        {t('staff.desk.merge.title')}
        <ChevronDown size={20} />
      </summary>
      <ChangeForm intent="merge">
        <TextField
          name="into"
          label={t('staff.desk.merge.into')}
          hint={t('staff.desk.merge.hint')}
          inputMode="numeric"
          autoComplete="off"
        />
        <Button type="submit" variant="secondary">
          {t('staff.desk.merge.send')}
        </Button>
      </ChangeForm>
    </details>
  );
}
