import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import { useTask } from '~/ui/kit/use-task';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { LeadsScreen } from '../enquiries/staff/lead-parts';

export function PersonScreen(): ReactNode {
  const { t } = useTranslation();
  const root = useEditorAddress();
  const [email, setEmail] = useState('');
  const { task, start, exit, flash } = useTask<string>();
  return (
    <LeadsScreen>
      {flash}
      <form method="post" action={`${root}/enquiries/personal-data/export`} className="stack measure">
        <p>{t('staff.leads.person.lead')}</p>
        <TextField
          name="email"
          inputMode="email"
          autoComplete="off"
          required
          pattern=".+@.+\..+"
          label={t('staff.leads.person.email')}
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <div className="cluster">
          <Button small type="submit">
            <Download /> {t('staff.leads.person.export')}
          </Button>
          <Button
            small
            variant="secondary"
            onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && start(email)}
          >
            <Trash2 /> {t('staff.leads.person.erase')}
          </Button>
        </div>
      </form>
      {task !== undefined && (
        <FormDialog
          isDestructive
          title={t('staff.leads.person.erase')}
          submitLabel={t('staff.leads.person.eraseNow')}
          hidden={{ email: task }}
          {...exit}
        >
          <p>{t('staff.leads.person.eraseText', { email: task })}</p>
        </FormDialog>
      )}
    </LeadsScreen>
  );
}
