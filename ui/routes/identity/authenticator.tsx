import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { redirect } from 'react-router';
import type { EnrolmentOffer } from '~/domain/identity/embedded/enrolment';
import { requireSession } from '~/ui/features/identity/access.server';
import { accountAddress } from '~/ui/features/identity/account.server';
import { CodeField, PasswordField } from '~/ui/features/identity/credential-fields';
import { qrDrawing, type QrDrawing } from '~/ui/features/identity/qr-code.server';
import { Screen, ScreenForm } from '~/ui/features/identity/screen';
import {
  embeddedOnly,
  refusedForm,
  screenFrame,
  type FormAnswer,
  type Framed,
} from '~/ui/features/identity/screens.server';
import { readForm } from '~/ui/http/form-data.server';
import { scopeOf } from '~/ui/http/request.server';
import { Link } from '~/ui/kit/link';
import type { Route } from './+types/authenticator';

export const middleware: Route.MiddlewareFunction[] = embeddedOnly;

export async function loader(
  args: Route.LoaderArgs,
): Promise<Framed<EnrolmentOffer & { qr: QrDrawing; back: string }>> {
  const { claims } = await requireSession(args);
  const offer = await scopeOf(args.context).services.enrolment.offer(claims.subject);
  const back = accountAddress(args);
  if (!offer) throw redirect(back);
  return {
    frame: screenFrame(args.context, 'account.authenticator.enrol'),
    ...offer,
    qr: qrDrawing(offer.address),
    back,
  };
}

export async function action(args: Route.ActionArgs): Promise<FormAnswer> {
  const { services, visitor } = scopeOf(args.context);
  const { claims } = await requireSession(args);
  const { code = '', password = '' } = await readForm(args.request);
  const enrolled = await services.enrolment.confirm(claims.subject, { code, password, address: visitor.address });
  if (enrolled.ok) throw redirect(accountAddress(args, 'enrolled'));
  return refusedForm(args.context, enrolled.error);
}

export default function Authenticator({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { secret, address, qr, back } = loaderData;
  return (
    <Screen title={t('account.authenticator.enrol')} text={t('signIn.enrol.text')}>
      <svg
        className="screen__qr"
        viewBox={`0 0 ${qr.size} ${qr.size}`}
        shapeRendering="crispEdges"
        role="img"
        aria-label={t('signIn.enrol.qr')}
      >
        <path d={qr.path} />
      </svg>
      <p className="small muted">
        <a href={address}>{t('signIn.enrol.open')}</a>
        <br />
        {t('signIn.enrol.key')} <code>{secret}</code>
      </p>
      <ScreenForm submit={t('signIn.enrol.action')} failure={actionData?.failure}>
        <CodeField />
        <PasswordField label={t('signIn.currentPassword')} />
      </ScreenForm>
      <p className="small">
        <Link to={back}>{t('account.back')}</Link>
      </p>
    </Screen>
  );
}
