import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { serialsAsText } from '~/domain/machines/serials';
import { BULLETIN_KINDS, type Bulletin } from '~/domain/upkeep/bulletin';
import { Button } from '~/ui/kit/button';
import { SelectField, TextArea, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import type { BulletinsPage } from './bulletins.server';

interface BulletinDialogProps extends DialogExit, Pick<BulletinsPage, 'languages'> {
  readonly bulletin?: Bulletin;
}

export function BulletinDialog({ bulletin, languages, ...exit }: BulletinDialogProps): ReactNode {
  const { t } = useTranslation();
  const [rowCount, setRowCount] = useState(bulletin?.targets.length ?? 1);
  return (
    <FormDialog
      variant="panel"
      title={t(bulletin ? 'staff.office.edit' : 'staff.upkeep.write')}
      submitLabel={t('staff.upkeep.saveDraft')}
      hidden={{ intent: 'save', id: bulletin?.id ?? '', version: String(bulletin?.version ?? '') }}
      {...exit}
    >
      <SelectField
        name="kind"
        label={t('staff.documents.kind')}
        options={BULLETIN_KINDS.map((value) => ({ value, label: t(`upkeep.${value}`) }))}
        defaultValue={bulletin?.kind}
      />
      {Array.from({ length: rowCount }, (_, row) => (
        <FieldRow key={row}>
          <TextField name={`model.${row}`} label={t('machines.model')} defaultValue={bulletin?.targets[row]?.model} />
          <TextField
            name={`serials.${row}`}
            label={t('staff.documents.serials')}
            defaultValue={serialsAsText(bulletin?.targets[row]?.serials ?? [])}
          />
        </FieldRow>
      ))}
      <p className="small muted">{t('staff.documents.serialsHint')}</p>
      <Button small variant="secondary" onClick={() => setRowCount(rowCount + 1)}>
        <Plus /> {t('staff.upkeep.addModel')}
      </Button>
      {languages.map(({ value, label }, index) => (
        <details key={value} open={index === 0 || bulletin?.wordings[value] !== undefined}>
          <summary>{label}</summary>
          <div className="form-fields">
            <TextField
              name={`title.${value}`}
              label={`${t('staff.documents.name')} (${value})`}
              lang={value}
              dir="auto"
              defaultValue={bulletin?.wordings[value]?.title}
            />
            <TextArea
              name={`text.${value}`}
              rows={7}
              label={`${t('staff.upkeep.text')} (${value})`}
              lang={value}
              dir="auto"
              defaultValue={bulletin?.wordings[value]?.text}
            />
          </div>
        </details>
      ))}
    </FormDialog>
  );
}
