import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';
import { MEDIA_KINDS, type MediaItem } from '~/domain/media/media-items';
import { SelectField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { useTask } from '~/ui/kit/use-task';
import { DropZone } from '~/ui/staff/media/drop-zone';
import { MediaGrid } from '~/ui/staff/media/media-grid';
import { StaffScreen } from '~/ui/staff/staff-screen';
import type { MediaPage } from './media.server';
import { MediumDialog } from './medium-dialog';

export function MediaScreen({ list, query: { text, kind }, languageNames }: MediaPage): ReactNode {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const { task, start, exit, flash } = useTask<MediaItem>();
  const values = useMemo(() => ({ text, kind }), [text, kind]);

  function finish(notice: string): void {
    exit.onDone({ text: notice });
    void revalidate();
  }

  return (
    <StaffScreen title={t('staff.media.title')} lead={t('staff.media.lead')}>
      <DropZone onUploaded={({ length: count }) => count > 0 && finish(t('staff.media.uploaded', { count }))} />
      <FilterForm label={t('staff.media.search')} values={values}>
        <SelectField
          name="kind"
          label={t('staff.media.kind')}
          placeholder={t('staff.media.allKinds')}
          defaultValue={kind}
          options={MEDIA_KINDS.map((value) => ({ value, label: t(`staff.media.kinds.${value}`) }))}
        />
      </FilterForm>
      {list.total === 0 ? (
        <EmptyState title={t('staff.frame.noMatch')} />
      ) : (
        <MediaGrid items={list.items} onPick={start} />
      )}
      <Pagination {...list} />
      {flash}
      {task && <MediumDialog item={task} languageNames={languageNames} onClose={exit.onClose} onDone={finish} />}
    </StaffScreen>
  );
}
