import { Ban, FilePlus, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MachineDocument } from '~/domain/documents/document';
import { serialsAsText } from '~/domain/machines/serials';
import { Button, IconButton } from '~/ui/kit/button';
import { SelectField, TextArea } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { Aside } from '~/ui/staff/office-section';
import { PostButton } from '~/ui/staff/post-button';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { documentAddress } from '../addresses';
import { DocumentDialog, useDocumentOptions } from './document-dialog';
import { DocumentsFrame } from './documents-frame';
import type { DocumentsPage } from './documents.server';
import { UploadSection } from './upload-section';

interface Task {
  readonly kind: 'add' | 'change' | 'withdraw';
  readonly document?: MachineDocument;
}

const TONES = { public: 'success', customer: 'info', staff: 'neutral' } as const;

export function DocumentsScreen({ list, query, uploaded, languages }: DocumentsPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { kinds, audiences } = useDocumentOptions();
  const { task, start, exit, flash } = useTask<Task>();

  function actionsFor(document: MachineDocument): ReactNode {
    const { id, title: name, withdrawnFor } = document;
    if (withdrawnFor) return <PostButton fields={{ intent: 'restore', id }}>{t('staff.documents.restore')}</PostButton>;
    return (
      <div className="row-actions">
        <IconButton label={t('staff.documents.revise', { name })} onClick={() => start({ kind: 'add', document })}>
          <FilePlus size={16} />
        </IconButton>
        <IconButton label={t('staff.frame.edit', { name })} onClick={() => start({ kind: 'change', document })}>
          <Pencil size={16} />
        </IconButton>
        <IconButton
          label={t('staff.documents.withdrawOne', { name })}
          onClick={() => start({ kind: 'withdraw', document })}
        >
          <Ban size={16} />
        </IconButton>
      </div>
    );
  }

  const columns: Column<MachineDocument>[] = [
    {
      label: t('staff.documents.name'),
      cell: ({ id, title, kind, language, audience, file }) => (
        <>
          <a href={documentAddress({ id, audience, fileName: file.fileName })}>{title}</a>
          <Aside>{[t(`record.kinds.${kind}`), language.toUpperCase(), format.fileSize(file.size)].join(' · ')}</Aside>
        </>
      ),
    },
    {
      label: t('machines.model'),
      cell: ({ model, serials }) => (
        <div>
          {model}
          <Aside>{serialsAsText(serials)}</Aside>
        </div>
      ),
    },
    {
      label: t('staff.documents.revision'),
      cell: ({ revision, publishedOn }) => (
        <div>
          {revision}
          <Aside>{format.date(publishedOn)}</Aside>
        </div>
      ),
    },
    {
      label: t('staff.documents.audience'),
      cell: ({ audience, withdrawnFor }) => (
        <div>
          <Badge tone={withdrawnFor ? 'danger' : TONES[audience]}>
            {t(withdrawnFor ? 'staff.documents.withdrawn' : `record.audiences.${audience}`)}
          </Badge>
          <Aside>{withdrawnFor}</Aside>
        </div>
      ),
    },
    { label: t('staff.frame.actions'), cell: actionsFor },
  ];
  const actions = (
    <>
      <ExportLinks path="imports/export/documents" />
      <Button small onClick={() => start({ kind: 'add' })}>
        <Plus /> {t('staff.documents.add')}
      </Button>
    </>
  );

  return (
    <DocumentsFrame actions={actions}>
      {flash}
      <UploadSection label={t('staff.documents.drop')} uploaded={uploaded} />
      <FilterForm label={t('staff.documents.search')} values={{ ...query }}>
        <SelectField
          name="kind"
          label={t('staff.documents.kind')}
          placeholder={t('staff.office.all')}
          options={kinds}
        />
        <SelectField
          name="audience"
          label={t('staff.documents.audience')}
          placeholder={t('staff.office.all')}
          options={audiences}
        />
      </FilterForm>
      <StaffList
        label={t('staff.documents.title')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.frame.noMatch')}
      />
      {task && task.kind !== 'withdraw' && (
        <DocumentDialog
          document={task.document}
          isChange={task.kind === 'change'}
          {...{ uploaded, languages }}
          {...exit}
        />
      )}
      {task?.kind === 'withdraw' && (
        <FormDialog
          isDestructive
          title={t('staff.documents.withdrawOne', { name: task.document?.title })}
          submitLabel={t('staff.documents.withdraw')}
          hidden={{ intent: 'withdraw', id: task.document?.id }}
          {...exit}
        >
          <p>{t('staff.documents.withdrawText')}</p>
          <TextArea name="reason" rows={3} label={t('staff.documents.reason')} />
        </FormDialog>
      )}
    </DocumentsFrame>
  );
}
