import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { INVITATION_DAYS, STANDINGS } from '~/domain/directory/person';
import type { UserDetail } from '~/domain/directory/user-admin/user-queries';
import { RadioGroup } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { DialogExit } from '~/ui/kit/use-task';
import type { OrganizationChoice } from '../admin-scope.server';
import { OfferFields } from '../choice-fields';
import { ColleagueField } from './colleague-field';
import { CommandDialog } from './command-dialog';

export interface PersonTask {
  readonly kind: 'person';
  readonly intent: 'addOrganization' | 'setStanding' | 'delete';
  readonly user: UserDetail;
}

interface PersonDialogProps extends DialogExit {
  readonly task: PersonTask;
  readonly adminPath: string;
  readonly organizations: readonly OrganizationChoice[];
}

export function PersonDialog({ task: { intent, user }, organizations, ...dialog }: PersonDialogProps): ReactNode {
  const { t } = useTranslation();
  const command = { ...dialog, user, intent };
  switch (intent) {
    case 'addOrganization':
      return (
        <CommandDialog {...command} variant="panel" defaults={{ role: 'member' }}>
          <p className="small muted">{t('userAdmin.explain.invite', { days: INVITATION_DAYS })}</p>
          <OfferFields organizations={organizations} />
        </CommandDialog>
      );
    case 'setStanding':
      return (
        <CommandDialog {...command} defaults={{ standing: user.profile?.standing }}>
          <RadioGroup
            name="standing"
            label={t('userAdmin.fields.standing')}
            options={STANDINGS.map((value) => ({
              value,
              label: t(`userAdmin.values.${value}`),
              hint: t(`userAdmin.hints.${value}`),
            }))}
          />
        </CommandDialog>
      );
    case 'delete':
      return (
        <CommandDialog {...command}>
          <p>{t('userAdmin.explain.delete', { name: user.name })}</p>
          <ColleagueField colleagues={Object.values(user.colleagues).flat()} />
          {user.isSelf && <FlashMessage type="warning">{t('userAdmin.warnings.ownAccount')}</FlashMessage>}
        </CommandDialog>
      );
  }
}
