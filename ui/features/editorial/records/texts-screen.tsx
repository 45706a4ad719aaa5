import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextEntry } from '~/domain/translation/interface-texts/own-texts';
import { IconButton } from '~/ui/kit/button';
import { SelectField, TextArea } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Badge } from '~/ui/kit/status';
import { useTask } from '~/ui/kit/use-task';
import { writtenIn } from '~/ui/kit/written-in';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { SiteScreen } from './site-screen';
import type { TextsPage } from './texts.server';

export function TextsScreen({ list, filter, languages }: TextsPage): ReactNode {
  const { t } = useTranslation();
  const { task, start, exit, flash } = useTask<TextEntry>();
  const { language } = filter;
  const columns: Column<TextEntry>[] = [
    { label: t('staff.site.texts.source'), cell: ({ source }) => source },
    {
      label: t('staff.site.texts.shown'),
      cell: ({ given, own }) => (
        <>
          <span {...writtenIn(language)}>{own ?? given}</span>{' '}
          {own && <Badge tone="info">{t('staff.site.texts.own')}</Badge>}
        </>
      ),
    },
    {
      label: t('staff.site.texts.place'),
      cell: ({ key }) => <span className="muted">{key.replaceAll('.', ' › ')}</span>,
    },
    {
      label: t('staff.frame.actions'),
      cell: (entry) => (
        <IconButton label={t('staff.frame.edit', { name: entry.source.slice(0, 60) })} onClick={() => start(entry)}>
          <Pencil size={16} />
        </IconButton>
      ),
    },
  ];
  const kinds = (['own', 'missing'] as const).map((value) => ({ value, label: t(`staff.site.texts.${value}`) }));

  return (
    <SiteScreen current="texts">
      {flash}
      <FilterForm label={t('staff.site.search')} values={filter}>
        <SelectField name="language" label={t('editor.preview.language')} options={languages} defaultValue={language} />
        <SelectField
          name="only"
          label={t('staff.media.kind')}
          placeholder={t('staff.media.allKinds')}
          options={kinds}
          defaultValue={filter.only}
        />
      </FilterForm>
      <StaffList
        label={t('staff.site.collections.texts')}
        {...{ list, columns }}
        idOf={({ key }) => key}
        empty={t('staff.frame.noMatch')}
      />
      {task && (
        <FormDialog
          title={t('staff.site.texts.edit')}
          submitLabel={t('staff.site.save')}
          hidden={{ language, key: task.key, seen: task.own ?? '' }}
          defaults={{ text: task.own ?? task.given }}
          {...exit}
        >
          <p className="muted">{task.source}</p>
          <TextArea
            name="text"
            label={t('staff.site.texts.shown')}
            hint={t('staff.site.texts.hint')}
            {...writtenIn(language)}
          />
        </FormDialog>
      )}
    </SiteScreen>
  );
}
