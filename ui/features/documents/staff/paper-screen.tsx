import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PaperRequest } from '~/domain/documents/paper-requests';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import { IconButton } from '~/ui/kit/button';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { Aside } from '~/ui/staff/office-section';
import { PostButton } from '~/ui/staff/post-button';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { DocumentsFrame } from './documents-frame';
import type { PaperPage } from './paper.server';

export function PaperScreen({ list, areSent, today }: PaperPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = useEditorAddress();
  const { task, start, exit, flash } = useTask<PaperRequest>();
  const columns: Column<PaperRequest>[] = [
    {
      label: t('machines.machine'),
      cell: ({ model, serialNumber: serial, language }) => (
        <>
          <a href={`/${SCAN_SEGMENT}?${new URLSearchParams({ model, serial }).toString()}`}>{`${model} ${serial}`}</a>
          <Aside>{language.toUpperCase()}</Aside>
        </>
      ),
    },
    {
      label: t('record.paper.address'),
      cell: ({ name, address, email }) => (
        <div>
          {[name, ...address.split('\n')].join(', ')}
          <Aside>{email}</Aside>
        </div>
      ),
    },
    {
      label: t('staff.documents.paper.due'),
      cell: ({ dueOn, sentOn }) => (
        <div>
          {format.date(dueOn)} {!sentOn && dueOn < today && <Badge tone="danger">{t('upkeep.overdue')}</Badge>}
        </div>
      ),
    },
    {
      label: t(areSent ? 'staff.documents.paper.sent' : 'staff.frame.actions'),
      cell: (request) =>
        request.sentOn ? (
          format.date(request.sentOn)
        ) : (
          <div className="row-actions">
            <PostButton fields={{ id: request.id }}>{t('staff.documents.paper.markSent')}</PostButton>
            <IconButton label={t('staff.frame.remove', { name: request.name })} onClick={() => start(request)}>
              <Trash2 size={16} />
            </IconButton>
          </div>
        ),
    },
  ];
  return (
    <DocumentsFrame>
      {flash}
      <p className="muted">
        {t('staff.documents.paper.lead')}{' '}
        <Link to={`${root}/documents/paper${areSent ? '' : '?sent'}`}>
          {t(`staff.documents.paper.${areSent ? 'showOpen' : 'showSent'}`)}
        </Link>
      </p>
      <StaffList
        label={t('staff.documents.paper.title')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.documents.paper.none')}
      />
      {task && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: task.name })}
          submitLabel={t('staff.office.remove')}
          hidden={{ intent: 'discard', id: task.id }}
          {...exit}
        >
          <p>{t('staff.documents.paper.discardText')}</p>
        </FormDialog>
      )}
    </DocumentsFrame>
  );
}
