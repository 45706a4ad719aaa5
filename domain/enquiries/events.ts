import type { Signer } from '~/domain/shared/signer';
import type { WebhookEvent } from '~/domain/webhooks/webhook';
import { senderOf, type EnquiryFile, type Lead } from './enquiry';

export function enquiryEvent(lead: Required<Lead>, linkTo: (file: EnquiryFile) => string): WebhookEvent {
  const { id, form, receivedAt, language, page, answers, details } = lead;
  const email = senderOf(lead);
  const files = details.files.map((file) => ({
    field: file.field,
    name: file.name,
    size: file.size,
    url: linkTo(file),
  }));
  const { products, consents } = details;
  return {
    type: 'enquiry.created',
    key: id,
    about: email,
    data: { id, form, receivedAt, language, page, email, answers, products, consents, files },
  };
}

/** A subscriber's id ends the subscription, so the event, whose id a receiver may log, goes by a fingerprint. */
export function subscriberEventKey(id: string, signer: Signer): Pick<WebhookEvent, 'type' | 'key'> {
  return { type: 'subscriber.confirmed', key: signer.fingerprint('subscriber-event', id).slice(0, 32) };
}
