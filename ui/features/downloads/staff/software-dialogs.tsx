import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { USER_TYPES } from '~/domain/directory/access';
import type { KeptSoftware } from '~/domain/downloads/download-office';
import type { SoftwareFile, SoftwareRelease } from '~/domain/downloads/software';
import type { Language } from '~/domain/shared/language';
import { CheckboxGroup } from '~/ui/kit/checkbox-group';
import { TextArea, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import type { SoftwarePage } from './software.server';

export type SoftwareTask =
  | { readonly intent: 'save'; readonly software?: KeptSoftware }
  | { readonly intent: 'release'; readonly software: KeptSoftware; readonly release?: SoftwareRelease }
  | {
      readonly intent: 'platform' | 'remove';
      readonly software: KeptSoftware;
      readonly release?: SoftwareRelease;
      readonly file?: SoftwareFile;
    };

interface SoftwareDialogProps extends DialogExit, Pick<SoftwarePage, 'languages' | 'today'> {
  readonly task: SoftwareTask;
}

export function SoftwareDialog({ task, languages, today, ...exit }: SoftwareDialogProps): ReactNode {
  const { t } = useTranslation();
  const { intent, software } = task;
  const hidden = { intent, id: software?.id ?? '', seen: software?.seen ?? '' };
  const usual = { submitLabel: t('staff.frame.save'), ...exit };
  const byLanguage = (name: string, label: string, textOf: (language: Language) => string | undefined): ReactNode =>
    languages.map(({ value, label: language }) => (
      <TextArea
        key={value}
        name={`${name}.${value}`}
        rows={2}
        lang={value}
        optional
        label={`${label}: ${language}`}
        defaultValue={textOf(value)}
      />
    ));

  if (task.intent === 'save') {
    return (
      <FormDialog
        variant="panel"
        title={software?.name ?? t('staff.downloads.add')}
        hidden={hidden}
        defaults={{ name: software?.name }}
        {...usual}
      >
        <TextField name="name" label={t('staff.office.name')} autoComplete="off" />
        <CheckboxGroup
          name="userTypes"
          label={t('staff.downloads.audience')}
          hint={t('staff.downloads.audienceHint')}
          options={USER_TYPES.map((value) => ({ value, label: t(`userAdmin.values.${value}`) }))}
          chosen={software?.userTypes}
        />
        {byLanguage('description', t('staff.downloads.description'), (language) => software?.description[language])}
      </FormDialog>
    );
  }
  const { release } = task;
  if (task.intent === 'release') {
    return (
      <FormDialog
        variant="panel"
        title={release ? `${task.software.name} ${release.version}` : t('staff.downloads.addRelease')}
        hidden={{ ...hidden, was: release?.version ?? '' }}
        defaults={{ version: release?.version, day: release?.date.slice(0, 10) ?? today }}
        {...usual}
      >
        <FieldRow>
          <TextField name="version" label={t('staff.downloads.version')} autoComplete="off" />
          <TextField name="day" type="date" label={t('staff.downloads.date')} />
        </FieldRow>
        <p className="small muted">{t('staff.downloads.notesHint')}</p>
        {byLanguage('notes', t('staff.downloads.notes'), (language) => release?.notes[language]?.join('\n'))}
      </FormDialog>
    );
  }
  const place = {
    ...hidden,
    ...(release && { version: release.version }),
    ...(task.file && { fileName: task.file.name }),
  };
  const name = task.file?.name ?? [task.software.name, release?.version].filter(Boolean).join(' ');
  return intent === 'platform' ? (
    <FormDialog title={name} hidden={place} defaults={{ platform: task.file?.platform }} {...usual}>
      <TextField name="platform" optional label={t('staff.downloads.platform')} />
    </FormDialog>
  ) : (
    <FormDialog
      isDestructive
      title={t('staff.frame.remove', { name })}
      hidden={place}
      {...usual}
      submitLabel={t('staff.office.remove')}
    >
      <p>{t('staff.office.cannotBeUndone')}</p>
    </FormDialog>
  );
}
