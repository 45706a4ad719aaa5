import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { FormFailure } from '~/ui/kit/form-state';
import { Door } from '~/ui/staff/door';
import { NewPasswordField } from '../identity/credential-fields';
import { ScreenForm } from '../identity/screen';
import type { Entrance } from './entrance.server';

export function EntranceScreen({
  invitation,
  obstacle,
  email,
  failure,
}: Entrance & { readonly failure?: FormFailure }): ReactNode {
  const { t } = useTranslation();
  const [firstName, ...lastNames] = invitation?.name.split(' ') ?? [];
  return (
    <Door>
      {obstacle && <FlashMessage type="warning">{t(`staff.frame.obstacles.${obstacle}`, { email })}</FlashMessage>}
      {obstacle === 'notStaff' && <ScreenForm submit={t('staff.frame.signInAsAnother')} />}
      {invitation && obstacle !== 'customer' && (
        <>
          <p className="muted">
            {t(invitation.needsAccount ? 'invitation.choosePassword' : 'invitation.useAccount', {
              email: invitation.email,
            })}
          </p>
          <ScreenForm
            submit={t('invitation.accept')}
            failure={failure}
            defaults={{ firstName, lastName: lastNames.join(' ') }}
          >
            {invitation.needsAccount && (
              <>
                <TextField name="firstName" autoComplete="given-name" label={t('userAdmin.fields.firstName')} />
                <TextField name="lastName" autoComplete="family-name" label={t('userAdmin.fields.lastName')} />
                <NewPasswordField name="password" email={invitation.email} />
              </>
            )}
          </ScreenForm>
        </>
      )}
    </Door>
  );
}
