import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Intent } from '~/domain/directory/user-admin/commands';
import type { UserView } from '~/domain/directory/user-admin/user-view';
import { FormDialog } from '~/ui/kit/form-dialog';

interface CommandDialogProps extends Omit<ComponentProps<typeof FormDialog>, 'title' | 'submitLabel' | 'action'> {
  readonly user: UserView;
  readonly intent: Intent;
  readonly adminPath: string;
  /** In place of the intent's own name. */
  readonly label?: string;
}

const DESTRUCTIVE: readonly Intent[] = ['decline', 'withdraw', 'removeOrganization', 'delete'];

/** Sends one command about a user, with the version that the administrator saw. */
export function CommandDialog({ user, intent, adminPath, label, hidden, ...dialog }: CommandDialogProps): ReactNode {
  const { t } = useTranslation();
  const title = label ?? t(`userAdmin.actions.${intent}`);
  return (
    <FormDialog
      {...dialog}
      title={title}
      submitLabel={title}
      isDestructive={DESTRUCTIVE.includes(intent)}
      action={`${adminPath}/${encodeURIComponent(user.id)}`}
      hidden={{ ...hidden, intent, version: String(user.version) }}
    />
  );
}
