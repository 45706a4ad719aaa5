import type { Mail, Outbox } from '~/domain/mail/mail';
import { DAY, timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Signer } from '~/domain/shared/signer';
import { textKey, type Texts } from '~/domain/shared/texts';
import type { Transactions } from '~/domain/shared/transactions';
import { urlAt, type Place } from '~/domain/sites/addresses/address';
import { ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Announcer } from '~/domain/webhooks/webhooks';
import { SUBSCRIPTION_SEGMENT, type SubscriptionStep } from './addresses';
import { subscriberEventKey } from './events';
import type { FormField } from './forms/fields';
import { readAnswers } from './forms/read-answers';
import type { FormGate } from './gate';
import { sourceUrl, type Outcome, type Submission } from './submission';
import type { Subscriber, SubscriberStore } from './subscriber';

/** Whether a link's step is still to take, has been taken, or can be taken no more. */
export type LinkState = 'open' | 'done' | 'expired';

export interface Subscriptions {
  /** Answers alike for a new and a known address: only its owner learns which it is. */
  request(submission: Submission): Promise<Outcome>;
  /** Changes nothing, because mail scanners open links too. */
  stateOf(step: SubscriptionStep, token: string): Promise<LinkState>;
  take(step: SubscriptionStep, token: string, place: Place): Promise<void>;
  end(subscriberId: string): Promise<void>;
  linkTo(step: SubscriptionStep, subscriber: Subscriber, place: Place): string;
  forgetUnconfirmed(): Promise<void>;
}

interface SubscriptionPorts {
  readonly subscriberStore: SubscriberStore;
  readonly formGate: FormGate;
  readonly outbox: Outbox;
  readonly webhooks: Announcer;
  readonly transactions: Transactions;
  readonly texts: Texts;
  readonly signer: Signer;
  readonly clock: Clock;
  readonly ids: Ids;
}

const EMAIL_FIELD: FormField = {
  name: 'email',
  type: 'email',
  required: true,
  label: { text: textKey('enquiries.fields.email') },
  error: { text: textKey('enquiries.errors.email') },
};

const LINK_DAYS: Readonly<Record<SubscriptionStep, number>> = { confirm: 7, end: 3650 };

export function createSubscriptions(ports: SubscriptionPorts): Subscriptions {
  const { subscriberStore, formGate, outbox, webhooks, transactions, texts, signer, clock, ids } = ports;
  // A link to unsubscribe must outlast the server's secret. The id in it is as hard to guess as a signature.
  const idIn = (step: SubscriptionStep, token: string): string | undefined =>
    step === 'end' ? signer.unverified(token) : signer.verify(`subscription-${step}`, token);

  function linkTo(step: SubscriptionStep, { id }: Subscriber, place: Place): string {
    const token = signer.sign(`subscription-${step}`, id, LINK_DAYS[step] * DAY);
    return `${urlAt(place, [ENQUIRY_SEGMENT, SUBSCRIPTION_SEGMENT, step])}?token=${token}`;
  }

  function mailTo(subscriber: Subscriber, place: Place): Mail {
    const mail = { to: [subscriber.email], language: place.locale.language };
    return subscriber.confirmedAt
      ? { ...mail, template: 'subscribed', values: {}, unsubscribeLink: linkTo('end', subscriber, place) }
      : {
          ...mail,
          template: 'confirmSubscription',
          values: { days: String(LINK_DAYS.confirm) },
          link: linkTo('confirm', subscriber, place),
        };
  }

  async function confirm(id: string, place: Place): Promise<void> {
    const subscriber = (await subscriberStore.confirm(id, timestamp(clock))) && (await subscriberStore.byId(id));
    if (!subscriber) return;
    await outbox.post(mailTo(subscriber, place));
    const { email, language, page, requestedAt, confirmedAt } = subscriber;
    const data = { email, language, page, requestedAt, confirmedAt, unsubscribeLink: linkTo('end', subscriber, place) };
    await webhooks.announce({ ...subscriberEventKey(id, signer), about: email, data });
  }

  const end = (id: string): Promise<void> =>
    transactions.atomically(async () => {
      await subscriberStore.remove(id);
      await webhooks.forget(subscriberEventKey(id, signer));
    });

  return {
    linkTo,
    end,
    async request(submission) {
      const answers = readAnswers([EMAIL_FIELD], submission, { texts });
      if (!answers.ok) return answers;
      const { email = '' } = answers.value;
      return formGate.admit(submission, {
        answers: answers.value,
        email,
        mailsSender: true,
        async keep(isRepeat) {
          const { visit } = submission;
          const subscriber = await subscriberStore.request({
            id: ids.next(),
            email,
            language: visit.locale.language,
            page: sourceUrl(submission),
            requestedAt: timestamp(clock),
          });
          // Someone who unsubscribed meanwhile has a new id.
          if (!(await isRepeat('subscribe', subscriber.id))) await outbox.post(mailTo(subscriber, visit));
        },
      });
    },
    async stateOf(step, token) {
      const id = idIn(step, token);
      if (id === undefined) return 'expired';
      const subscriber = await subscriberStore.byId(id);
      if (step === 'end') return subscriber ? 'open' : 'done';
      if (!subscriber) return 'expired';
      return subscriber.confirmedAt ? 'done' : 'open';
    },
    async take(step, token, place) {
      const id = idIn(step, token);
      if (id === undefined) return;
      await (step === 'end' ? end(id) : transactions.atomically(() => confirm(id, place)));
    },
    forgetUnconfirmed: () => subscriberStore.removeUnconfirmedBefore(timestamp(clock, -LINK_DAYS.confirm * DAY)),
  };
}
