import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useSubmit } from 'react-router';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { Screen } from '~/ui/features/identity/screen';
import { Button, buttonClass } from '~/ui/kit/button';
import type { RatingOffer, RatingPage } from './rating.server';
import { Stars } from './stars';

/** Sends the link's score once a person is seen: some scanners run scripts, but are not signed in and move no mouse. */
function useRatingBySight({ chosen, rating, isReader }: RatingOffer): void {
  const submit = useSubmit();
  const isSent = useRef(false);
  useEffect(() => {
    // A reload must not undo a rating that was changed on this page.
    if (rating !== undefined) return undefined;
    function send(): void {
      if (!isSent.current) void submit({ score: chosen }, { method: 'post', replace: true });
      isSent.current = true;
    }
    function sendIfMouse({ isTrusted, pointerType }: PointerEvent): void {
      if (isTrusted && pointerType === 'mouse') send();
    }
    if (isReader) send();
    addEventListener('pointermove', sendIfMouse);
    return () => removeEventListener('pointermove', sendIfMouse);
  }, [chosen, rating, isReader, submit]);
}

interface OfferProps {
  readonly offer: RatingOffer;
  readonly portalPath: string;
  readonly isRated: boolean;
}

function Offer({ offer, portalPath, isRated }: OfferProps): ReactNode {
  const { t } = useTranslation();
  const { ticketId: id, chosen, rating } = offer;
  const isDone = isRated || rating === chosen;
  useRatingBySight(offer);
  return (
    <Screen
      title={t(isDone ? 'tickets.rating.thanks' : 'tickets.rating.question')}
      text={t('tickets.numbered', { id })}
    >
      <Form method="post" replace className="stack">
        <Stars given={isDone ? rating : chosen} />
        {isDone ? (
          <a
            className={buttonClass({ variant: 'secondary' }, 'screen__action')}
            href={addressesIn(portalPath).ticket(id)}
          >
            {t('tickets.rating.toTicket')}
          </a>
        ) : (
          <Button type="submit" name="score" value={chosen} className="screen__action">
            {t('tickets.rating.send', { score: chosen })}
          </Button>
        )}
      </Form>
    </Screen>
  );
}

export function RatingScreen({ offer, portalPath, isRated }: RatingPage & Pick<OfferProps, 'isRated'>): ReactNode {
  const { t } = useTranslation();
  if (offer) return <Offer {...{ offer, portalPath, isRated }} />;
  return (
    <Screen title={t('signIn.linkExpired.title')} text={t('tickets.rating.ended')}>
      <a className={buttonClass({}, 'screen__action')} href={addressesIn(portalPath).tickets()}>
        {t('portalFrame.tickets')}
      </a>
    </Screen>
  );
}
