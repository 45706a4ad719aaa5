import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { Refusal } from '../api/use-call';

export function TroubleNote({ refusal, isSaved }: { readonly refusal: Refusal; readonly isSaved: boolean }): ReactNode {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const signIn = `${useEditorAddress()}/${SIGN_IN_SEGMENT}?${new URLSearchParams({ returnTo: pathname + search }).toString()}`;
  return (
    <FlashMessage type="warning">
      {t(`staff.pages.refusals.${refusal}`)} {!isSaved && t('staff.typing.kept')}{' '}
      {refusal === 'signedOut' && <a href={signIn}>{t('staff.typing.signIn')}</a>}
    </FlashMessage>
  );
}
