import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { spansAsText, WEEKDAYS } from '~/domain/desk/rules/opening-hours';
import type { RulePart } from '~/domain/desk/rules/rule-book';
import { PRIORITIES, standardTargets, TARGET_NAMES, type TargetTable, type Team } from '~/domain/desk/rules/rules';
import { Button, IconButton } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Facts, Table } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { DeskFrame } from '../desk-frame';
import { ContractFields, SavedReplyFields, TargetFields, TeamFields, WaitingFields } from './rule-fields';
import type { RulesData } from './rules.server';
import '~/ui/features/identity/portal/portal.css';

interface Task {
  readonly part: RulePart;
  readonly version: number;
  readonly title: string;
  readonly id?: string;
  /** Without them, it is removed. */
  readonly fields?: ReactNode;
}

export function RulesScreen(page: RulesData): ReactNode {
  const { t } = useTranslation();
  const { rules, changeable, organizations } = page;
  const { task, start, exit, flash } = useTask<Task>();
  const begin = (given: Omit<Task, 'version'>) => (): void => start({ ...given, version: rules.version });

  function section(part: RulePart, fields: ReactNode, content: ReactNode): ReactNode {
    const title = t(`staff.desk.rules.parts.${part}.title`);
    const isList = part !== 'targets' && part !== 'waiting';
    return (
      <section className="rule-section stack">
        <div className="desk-summary">
          <div>
            <h2 className="portal-heading">{title}</h2>
            <p className="small muted">{t(`staff.desk.rules.parts.${part}.lead`)}</p>
          </div>
          {changeable.includes(part) && (
            <Button small variant="secondary" onClick={begin({ part, title, fields })}>
              {isList ? <Plus size={16} /> : <Pencil size={16} />}
              {t(`staff.desk.rules.parts.${part}.action`)}
            </Button>
          )}
        </div>
        {content}
      </section>
    );
  }

  function card(
    part: RulePart,
    { id, name }: { readonly id: string; readonly name: string },
    fields: ReactNode,
    content: ReactNode,
  ): ReactNode {
    return (
      <article key={id} className="box rule-card">
        <div className="desk-summary">
          <h3>{name}</h3>
          {changeable.includes(part) && (
            <span>
              <IconButton
                label={t('staff.desk.rules.edit', { name })}
                onClick={begin({ part, id, fields, title: name })}
              >
                <Pencil size={18} />
              </IconButton>
              <IconButton
                label={t('staff.desk.rules.remove', { name })}
                onClick={begin({ part, id, title: t('staff.desk.rules.remove', { name }) })}
              >
                <Trash2 size={18} />
              </IconButton>
            </span>
          )}
        </div>
        {content}
      </article>
    );
  }

  const cards = (all: readonly ReactNode[]): ReactNode => all.length > 0 && <div className="rule-cards">{all}</div>;
  const teams = rules.teams.map((item) =>
    card('teams', item, <TeamFields {...{ page, item }} />, <TeamFacts team={item} page={page} />),
  );
  const contracts = rules.contracts.map((item) =>
    card(
      'contracts',
      item,
      <ContractFields {...{ page, item }} />,
      <>
        <p className="small">
          {item.organizationIds.flatMap((id) => organizations[id] ?? []).join(t('common.listSeparator'))}
        </p>
        {item.isRoundTheClock && <p className="small muted">{t('staff.desk.rules.roundTheClock')}</p>}
        <TargetsTable label={item.name} targets={item.targets} />
      </>,
    ),
  );
  const replies = rules.savedReplies.map((item) =>
    card(
      'savedReplies',
      { ...item, name: `${item.name} (${item.language.toUpperCase()})` },
      <SavedReplyFields {...{ page, item }} />,
      <p className="small conversation__text" dir="auto">
        {item.text}
      </p>,
    ),
  );
  const days = (['remindAfterDays', 'closeAfterDays'] as const).map((name) => ({
    label: t(`staff.desk.rules.${name}`),
    value: rules[name] ?? t('staff.desk.rules.never'),
  }));

  return (
    <DeskFrame page={page}>
      {flash}
      {!changeable.includes('teams') && <FlashMessage>{t('staff.desk.rules.readOnly')}</FlashMessage>}
      {section('teams', <TeamFields page={page} />, cards(teams))}
      {section(
        'targets',
        <TargetFields targets={standardTargets(rules)} />,
        <TargetsTable label={t('staff.desk.fields.priority')} targets={standardTargets(rules)} />,
      )}
      {section('contracts', <ContractFields page={page} />, cards(contracts))}
      {section('savedReplies', <SavedReplyFields page={page} />, cards(replies))}
      {section('waiting', <WaitingFields rules={rules} />, <Facts facts={days} />)}
      {task && (
        <FormDialog
          {...exit}
          title={task.title}
          variant={task.fields ? 'panel' : 'modal'}
          isDestructive={!task.fields}
          submitLabel={t(task.fields ? 'common.save' : 'staff.members.remove')}
          hidden={{
            part: task.part,
            id: task.id ?? '',
            version: String(task.version),
            intent: task.fields ? 'save' : 'remove',
          }}
        >
          {task.fields ?? <p>{t('staff.desk.rules.removeText')}</p>}
        </FormDialog>
      )}
    </DeskFrame>
  );
}

function TeamFacts({ team, page: { colleagues } }: { readonly team: Team; readonly page: RulesData }): ReactNode {
  const { t } = useTranslation();
  const { leadId, memberIds, countries, models, types, calendar } = team;
  const listed = (all: readonly string[]): string => all.join(t('common.listSeparator'));
  const namesOf = (ids: readonly (string | undefined)[]): string =>
    listed(colleagues.filter(({ value }) => ids.includes(value)).map(({ label }) => label));
  const conditions = listed([...countries, ...models, ...types.map((type) => t(`tickets.types.${type}`))]);
  return (
    <Facts
      facts={[
        { label: t('staff.desk.rules.lead'), value: namesOf([leadId]) },
        { label: t('staff.desk.rules.members'), value: namesOf(memberIds) },
        { label: t('staff.desk.rules.routing'), value: conditions || t('staff.desk.rules.allOthers') },
        { label: t('staff.desk.rules.hours'), value: calendar?.timeZone ?? t('staff.desk.rules.always') },
        ...WEEKDAYS.map((day, index) => ({
          label: t(`staff.desk.days.${day}`),
          value: spansAsText(calendar?.week[index] ?? []),
        })),
        { label: t('staff.desk.rules.holidays'), value: listed(calendar?.holidays ?? []) },
      ]}
    />
  );
}

function TargetsTable({ label, targets }: { readonly label: string; readonly targets: TargetTable }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const shown = (hours: number | undefined): string =>
    hours === undefined ? '–' : t('staff.desk.hours', { hours: format.number(hours) });
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col">{t('staff.desk.fields.priority')}</th>
          {TARGET_NAMES.map((name) => (
            <th key={name} scope="col">
              {t(`staff.desk.targets.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PRIORITIES.map((priority) => (
          <tr key={priority}>
            <th scope="row">{t(`staff.desk.priorities.${priority}`)}</th>
            {TARGET_NAMES.map((name) => (
              <td key={name}>{shown(targets[priority][name])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
