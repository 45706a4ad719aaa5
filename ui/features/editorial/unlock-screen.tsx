import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useLocation, useNavigation } from 'react-router';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { buttonClass } from '~/ui/kit/button';
import type { FormFailure } from '~/ui/kit/form-state';
import { Door } from '~/ui/staff/door';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { PasswordFields } from '../content/password-fields';

/** The two ways in: as oneself, or by the shared password. */
export function UnlockScreen({ failure }: { readonly failure?: FormFailure }): ReactNode {
  const { t } = useTranslation();
  const isSending = useNavigation().state === 'submitting';
  const { pathname, search } = useLocation();
  const root = useEditorAddress();
  const returnTo = failure?.values?.['returnTo'] ?? pathname + search;

  return (
    <Door>
      <a className={buttonClass()} href={`${root}/${SIGN_IN_SEGMENT}?${new URLSearchParams({ returnTo }).toString()}`}>
        {t('staff.frame.signIn')}
      </a>
      <p className="door__or muted small">{t('editor.unlock.text')}</p>
      <Form method="post" action={root} noValidate>
        <input type="hidden" name="returnTo" value={returnTo} />
        <PasswordFields
          isSending={isSending}
          failure={failure}
          submitLabel={t('editor.unlock.submit')}
          variant="secondary"
        />
      </Form>
    </Door>
  );
}
