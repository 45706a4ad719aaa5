import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LARGEST_DRAWING_BYTES } from '~/domain/parts/assembly';
import { UploadSection } from '~/ui/features/documents/staff/upload-section';
import { IconButton } from '~/ui/kit/button';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useTask } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { AssembliesPage, ListedAssembly } from './assemblies.server';

export function AssembliesScreen({ list, text, uploaded }: AssembliesPage): ReactNode {
  const { t } = useTranslation();
  const root = useEditorAddress();
  const { task, start, exit, flash } = useTask<ListedAssembly>();
  const columns: Column<ListedAssembly>[] = [
    { label: t('staff.parts.assembly'), cell: ({ id, name }) => <Link to={`${root}/parts/${id}`}>{name}</Link> },
    { label: t('machines.model'), cell: ({ model }) => model },
    { label: t('staff.parts.parts'), isNumeric: true, cell: ({ partCount }) => partCount },
    {
      label: t('staff.parts.drawing'),
      cell: ({ drawingName = '–', unmarked: { length: count } }) => (
        <div>
          {drawingName} {count > 0 && <Badge tone="warning">{t('staff.parts.unmarked', { count })}</Badge>}
        </div>
      ),
    },
    {
      label: t('staff.frame.actions'),
      cell: (assembly) => (
        <IconButton label={t('staff.frame.remove', { name: assembly.name })} onClick={() => start(assembly)}>
          <Trash2 size={16} />
        </IconButton>
      ),
    },
  ];
  return (
    <StaffScreen title={t('parts.title')} actions={<ExportLinks path="imports/export/parts" />}>
      {flash}
      <UploadSection label={t('staff.parts.drop')} uploaded={uploaded} largestBytes={LARGEST_DRAWING_BYTES} />
      <FilterForm label={t('staff.parts.search')} values={{ text }} />
      <StaffList
        label={t('parts.assemblies')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.frame.noMatch')}
      />
      {task && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: task.name })}
          submitLabel={t('staff.office.remove')}
          hidden={{ id: task.id, seen: task.version }}
          {...exit}
        >
          <p>{t('staff.parts.removeText')}</p>
        </FormDialog>
      )}
    </StaffScreen>
  );
}
