export const DOWNLOAD_SEGMENT = 'download';
export const SUBSCRIPTION_SEGMENT = 'subscription';
export const ATTACHMENT_SEGMENT = 'attachment';
export const SEND_SEGMENT = 'send';
export const FIELDS_SEGMENT = 'fields';

/** It starts a subscription and makes no enquiry, so it has no declaration. */
export const SUBSCRIBE_FORM = 'subscribe';

export const SUBSCRIPTION_STEPS = ['confirm', 'end'] as const;

export type SubscriptionStep = (typeof SUBSCRIPTION_STEPS)[number];

/** No person sees this field, so only a program fills it in. No browser's autofill knows the name. */
export const HONEYPOT_FIELD = 'leaveBlank';

/** Joins the values that a form posts under one name. */
export const BETWEEN_VALUES = '\n';
