import { Pencil, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { coverageAsText } from '~/domain/machines/serials';
import type { ReachedMachine } from '~/domain/upkeep/bulletin-office';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { Facts } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { BulletinKind } from '../bulletin-card';
import { BulletinDialog } from './bulletin-dialog';
import type { BulletinPage, WordedBulletin } from './bulletins.server';

export function BulletinScreen({ bulletin, list, counts, untranslated, languages }: BulletinPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = useEditorAddress();
  const { task, start, exit, flash } = useTask<{ readonly kind: 'edit' | 'send'; readonly seen: WordedBulletin }>();
  const { title, text, kind, targets, sentAt } = bulletin;

  const acknowledgement: Column<ReachedMachine> = {
    label: t('staff.upkeep.counts.acknowledged'),
    cell: ({ acknowledged }) =>
      acknowledged ? (
        [format.date(acknowledged.at), acknowledged.name].filter(Boolean).join(' · ')
      ) : (
        <Badge tone="warning">{t('staff.upkeep.notYet')}</Badge>
      ),
  };
  const columns: Column<ReachedMachine>[] = [
    { label: t('machines.machine'), cell: ({ machine }) => `${machine.model} ${machine.serialNumber}` },
    { label: t('machines.organization'), cell: ({ organizationName }) => organizationName },
    {
      label: t('staff.upkeep.counts.people'),
      cell: ({ emails }) => emails.join(', ') || <Badge tone="danger">{t('staff.upkeep.nobody')}</Badge>,
    },
    ...(sentAt ? [acknowledgement] : []),
  ];
  const figures = (['machines', 'customers', 'people', ...(sentAt ? (['acknowledged'] as const) : [])] as const).map(
    (name) => ({
      label: t(`staff.upkeep.counts.${name}`),
      value: format.number(counts[name]),
    }),
  );
  const cautions = (
    <>
      {counts.machines === 0 && <FlashMessage type="warning">{t('staff.upkeep.noMachine')}</FlashMessage>}
      {counts.unreachable > 0 && (
        <FlashMessage type="warning">{t('staff.upkeep.unreachable', { count: counts.unreachable })}</FlashMessage>
      )}
      {untranslated.length > 0 && (
        <FlashMessage>{t('staff.upkeep.untranslated', { languages: untranslated.join(', ') })}</FlashMessage>
      )}
    </>
  );
  const actions = !sentAt && (
    <>
      <Button small variant="secondary" onClick={() => start({ kind: 'edit', seen: bulletin })}>
        <Pencil /> {t('staff.office.edit')}
      </Button>
      <Button small onClick={() => start({ kind: 'send', seen: bulletin })}>
        <Send /> {t('staff.upkeep.send')}
      </Button>
    </>
  );

  return (
    <StaffScreen
      title={title}
      overline={<Link to={`${root}/bulletins`}>{t('staff.upkeep.bulletins')}</Link>}
      actions={actions}
    >
      {flash}
      <div className="bulletin stack" data-kind={kind}>
        <p className="small muted">
          <BulletinKind kind={kind} /> {sentAt ? format.date(sentAt) : t('staff.upkeep.draft')} ·{' '}
          {targets.map(coverageAsText).join('; ')}
        </p>
        <p className="bulletin__text">{text}</p>
      </div>
      <Facts facts={figures} />
      {cautions}
      <StaffList
        label={t('staff.upkeep.counts.machines')}
        list={list}
        columns={columns}
        idOf={({ machine }) => machine.code}
        empty={t('staff.frame.noMatch')}
      />
      {task?.kind === 'edit' && <BulletinDialog bulletin={task.seen} languages={languages} {...exit} />}
      {task?.kind === 'send' && (
        <FormDialog
          title={title}
          submitLabel={t('staff.upkeep.sendNow')}
          hidden={{ intent: 'send', id: task.seen.id, version: String(task.seen.version) }}
          {...exit}
        >
          <p>{t('staff.upkeep.sendText')}</p>
          <Facts facts={figures} />
          {cautions}
        </FormDialog>
      )}
    </StaffScreen>
  );
}
