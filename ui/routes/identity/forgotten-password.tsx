import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { data } from 'react-router';
import { localPath } from '~/domain/identity/addresses';
import { emailField } from '~/domain/identity/profile-form';
import { textKey } from '~/domain/shared/texts';
import { EmailField } from '~/ui/features/identity/credential-fields';
import { NoticeScreen, Screen, ScreenForm } from '~/ui/features/identity/screen';
import {
  embeddedOnly,
  refusedForm,
  screenFrame,
  type FormAnswer,
  type Framed,
} from '~/ui/features/identity/screens.server';
import { portalAddress } from '~/ui/features/identity/sign-in.server';
import { readForm } from '~/ui/http/form-data.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Route } from './+types/forgotten-password';

export const middleware: Route.MiddlewareFunction[] = embeddedOnly;

export function loader({ context, url }: Route.LoaderArgs): Framed<{ back: string }> {
  const back = localPath(url.searchParams.get('back')) ?? portalAddress(scopeOf(context).visit);
  return { frame: screenFrame(context, 'signIn.forgotten.title'), back };
}

export async function action({ context, request, url }: Route.ActionArgs): Promise<FormAnswer> {
  const { services, visit, visitor } = scopeOf(context);
  const { email: typed } = await readForm(request);
  const email = emailField.safeParse(typed).data;
  const returnTo = localPath(url.searchParams.get('then'));
  if (email && (await services.passwords.mailResetLink(email, visitor.address, visit, returnTo))) return data({});
  const complaint = textKey(email ? 'form.tooManyAttempts' : 'account.errors.email');
  return refusedForm(context, { errors: { email: complaint } }, { email: typed });
}

export default function ForgottenPassword({ loaderData: { back }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if (actionData && !actionData.failure) return <NoticeScreen name="linkSent" to={back} />;
  return (
    <Screen title={t('signIn.forgotten.title')} text={t('signIn.forgotten.text')}>
      <ScreenForm submit={t('signIn.forgotten.action')} failure={actionData?.failure}>
        <EmailField />
      </ScreenForm>
      <p className="small">
        <a href={back}>{t('signIn.linkSent.action')}</a>
      </p>
    </Screen>
  );
}
