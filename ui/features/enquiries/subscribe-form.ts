import { SUBSCRIBE_FORM } from '~/domain/enquiries/addresses';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import type { TextKey } from '~/domain/shared/texts';

export function subscribeForm(t: (key: TextKey) => string): ShownForm {
  return {
    name: SUBSCRIBE_FORM,
    title: t('enquiries.subscribe.title'),
    lead: t('enquiries.subscribe.lead'),
    submit: t('enquiries.subscribe.submit'),
    sent: t('enquiries.subscribe.sent'),
    fields: [{ name: 'email', type: 'email', label: t('enquiries.fields.email'), required: true }],
  };
}
