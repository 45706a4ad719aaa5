import type { ComponentType } from 'react';
import type { FormName } from '~/domain/enquiries/addresses';
import type { ContactFormProps } from './contact-fields';
import { ExpertForm, OssForm, WhitepaperForm } from './contact-forms';
import { FeedbackForm } from './feedback-form';
import { SubscribeForm } from './subscribe-form';

export const FORMS: Readonly<Record<FormName, ComponentType<ContactFormProps>>> = {
  expert: ExpertForm,
  oss: OssForm,
  whitepaper: WhitepaperForm,
  feedback: FeedbackForm,
  subscribe: SubscribeForm,
};
