import type { EnquiryForm } from './enquiry';

export const DOWNLOAD_SEGMENT = 'download';
export const SUBSCRIPTION_SEGMENT = 'subscription';
export const SEND_SEGMENT = 'send';

export type FormName = EnquiryForm | 'subscribe';

export const SUBSCRIPTION_STEPS = ['confirm', 'end'] as const;

export type SubscriptionStep = (typeof SUBSCRIPTION_STEPS)[number];

/** No person sees this field, so only a program fills it in. No browser's autofill knows the name. */
export const HONEYPOT_FIELD = 'leaveBlank';
