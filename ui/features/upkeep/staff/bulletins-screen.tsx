import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { coverageAsText } from '~/domain/machines/serials';
import { Button, IconButton } from '~/ui/kit/button';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { BulletinKind } from '../bulletin-card';
import { BulletinDialog } from './bulletin-dialog';
import type { BulletinsPage, WordedBulletin } from './bulletins.server';

export function BulletinsScreen({ list, languages }: BulletinsPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = useEditorAddress();
  const { task, start, exit, flash } = useTask<WordedBulletin | 'new'>();
  const columns: Column<WordedBulletin>[] = [
    { label: t('staff.documents.name'), cell: ({ id, title }) => <Link to={`${root}/bulletins/${id}`}>{title}</Link> },
    { label: t('staff.documents.kind'), cell: ({ kind }) => <BulletinKind kind={kind} /> },
    { label: t('staff.upkeep.counts.machines'), cell: ({ targets }) => targets.map(coverageAsText).join('; ') },
    {
      label: t('staff.upkeep.sent'),
      cell: ({ sentAt }) => (sentAt ? format.date(sentAt) : <Badge tone="warning">{t('staff.upkeep.draft')}</Badge>),
    },
    {
      label: t('staff.frame.actions'),
      cell: (bulletin) => (
        <IconButton label={t('staff.frame.remove', { name: bulletin.title })} onClick={() => start(bulletin)}>
          <Trash2 size={16} />
        </IconButton>
      ),
    },
  ];
  const write = (
    <Button small onClick={() => start('new')}>
      <Plus /> {t('staff.upkeep.write')}
    </Button>
  );
  return (
    <StaffScreen title={t('staff.upkeep.bulletins')} lead={t('staff.upkeep.lead')} actions={write}>
      {flash}
      <StaffList
        label={t('staff.upkeep.bulletins')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.upkeep.none')}
      />
      {task === 'new' && <BulletinDialog languages={languages} {...exit} />}
      {typeof task === 'object' && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: task.title })}
          submitLabel={t('staff.office.remove')}
          hidden={{ intent: 'remove', id: task.id, version: String(task.version) }}
          {...exit}
        >
          <p>{t(task.sentAt ? 'staff.upkeep.withdrawText' : 'staff.upkeep.removeText')}</p>
        </FormDialog>
      )}
    </StaffScreen>
  );
}
