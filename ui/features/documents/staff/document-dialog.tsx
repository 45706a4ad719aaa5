import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AUDIENCES, DOCUMENT_KINDS, type MachineDocument } from '~/domain/documents/document';
import { exportedPath } from '~/domain/documents/sheets/file-source';
import { serialsAsText } from '~/domain/machines/serials';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import type { DocumentsPage } from './documents.server';

interface DocumentDialogProps extends DialogExit, Pick<DocumentsPage, 'uploaded' | 'languages'> {
  /** The revision that the new one follows, or the one whose machines and readers change. */
  readonly document?: MachineDocument;
  readonly isChange?: boolean;
}

export function useDocumentOptions(): Record<'kinds' | 'audiences', Option[]> {
  const { t } = useTranslation();
  return {
    kinds: DOCUMENT_KINDS.map((value) => ({ value, label: t(`record.kinds.${value}`) })),
    audiences: AUDIENCES.map((value) => ({ value, label: t(`record.audiences.${value}`) })),
  };
}

/** Its fields are named as the spreadsheet's columns are. */
export function DocumentDialog({ document, isChange, uploaded, languages, ...exit }: DocumentDialogProps): ReactNode {
  const { t } = useTranslation();
  const { kinds, audiences } = useDocumentOptions();
  const series = document && {
    Model: document.model,
    Kind: document.kind,
    Title: document.title,
    Language: document.language,
  };
  const own = document &&
    isChange && { Revision: document.revision, Published: document.publishedOn, File: exportedPath(document.file) };
  const defaults = {
    'Serial numbers': serialsAsText(document?.serials ?? []),
    Audience: document?.audience ?? 'customer',
  };
  const title = document
    ? t(isChange ? 'staff.frame.edit' : 'staff.documents.revise', { name: document.title })
    : t('staff.documents.add');
  return (
    <FormDialog
      variant="panel"
      title={title}
      submitLabel={t('common.save')}
      hidden={{ intent: own ? 'change' : 'add', ...series, ...own }}
      defaults={defaults}
      {...exit}
    >
      {!own && (
        <SelectField
          name="File"
          label={t('staff.imports.file')}
          hint={t('staff.documents.fileHint')}
          options={uploaded.map((value) => ({ value, label: value }))}
        />
      )}
      {!series && (
        <>
          <TextField name="Title" label={t('staff.documents.name')} />
          <FieldRow>
            <SelectField name="Kind" label={t('staff.documents.kind')} options={kinds} />
            <SelectField name="Language" label={t('enquiries.fields.language')} options={languages} />
          </FieldRow>
          <TextField name="Model" label={t('machines.model')} />
        </>
      )}
      <TextField
        name="Serial numbers"
        label={t('staff.documents.serials')}
        hint={t('staff.documents.serialsHint')}
        optional
      />
      {!own && (
        <FieldRow>
          <TextField name="Revision" label={t('staff.documents.revision')} optional />
          <TextField name="Published" type="date" label={t('staff.documents.published')} optional />
        </FieldRow>
      )}
      <SelectField name="Audience" label={t('staff.documents.audience')} options={audiences} />
    </FormDialog>
  );
}
