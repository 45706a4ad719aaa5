import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import { OfferFields } from '../choice-fields';
import { InviteeFields } from '../invitee-fields';
import type { UsersData } from './users.server';

type InvitePanelProps = DialogExit & Pick<UsersData, 'organizations' | 'languages' | 'language'>;

export function InvitePanel({ organizations, languages, language, ...exit }: InvitePanelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      {...exit}
      variant="panel"
      title={t('userAdmin.actions.invite')}
      submitLabel={t('userAdmin.sendInvitation')}
      defaults={{ language, role: 'member' }}
    >
      <InviteeFields languages={languages} />
      <OfferFields organizations={organizations} />
    </FormDialog>
  );
}
