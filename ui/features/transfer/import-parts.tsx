import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextName } from '~/domain/shared/texts';
import type { ImportCommand, OpenImport } from '~/domain/transfer/imports/import-desk';
import type { ImportRun } from '~/domain/transfer/imports/import-run';
import { SelectField } from '~/ui/kit/fields';
import { Badge } from '~/ui/kit/status';

export const CSV_ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1254',
  'windows-1257',
  'shift_jis',
  'gbk',
] as const;

export interface StepProps extends OpenImport {
  readonly send: (command: ImportCommand) => void;
  readonly isBusy: boolean;
}

const TONES = {
  unread: 'danger',
  mapping: 'warning',
  preview: 'warning',
  applied: 'success',
  undoReview: 'success',
  undone: 'neutral',
} as const;

export function useKindText(): (kind: string, part: 'name' | 'drop') => string {
  const { t } = useTranslation();
  return (kind, part) => t(`staff.imports.kinds.${kind as TextName<'staff.imports.kinds', '.name'>}.${part}`);
}

export function ImportBadge({ run: { state, task } }: { readonly run: ImportRun }): ReactNode {
  const { t } = useTranslation();
  return task ? (
    <Badge tone="info">{t('staff.imports.working')}</Badge>
  ) : (
    <Badge tone={TONES[state]}>{t(`staff.imports.states.${state}`)}</Badge>
  );
}

export function EncodingField({ run, send }: StepProps): ReactNode {
  const { t } = useTranslation();
  return (
    <SelectField
      name="encoding"
      label={t('staff.imports.encoding')}
      placeholder={t('staff.imports.automatic')}
      options={CSV_ENCODINGS.map((value) => ({ value, label: t(`staff.imports.encodings.${value}`) }))}
      value={run.choices.encoding ?? ''}
      onChange={({ target }) => send({ intent: 'encoding', encoding: target.value })}
    />
  );
}
