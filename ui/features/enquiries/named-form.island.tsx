import type { ComponentType, ReactNode } from 'react';
import type { FormName } from '~/domain/enquiries/addresses';
import type { ContactFormProps } from './contact-fields';
import { ExpertForm, OssForm, WhitepaperForm } from './contact-forms';
import { FeedbackForm } from './feedback-form';
import { SubscribeForm } from './subscribe-form';

const FORMS: Readonly<Record<FormName, ComponentType<ContactFormProps>>> = {
  expert: ExpertForm,
  oss: OssForm,
  whitepaper: WhitepaperForm,
  feedback: FeedbackForm,
  subscribe: SubscribeForm,
};

export interface NamedFormProps extends Omit<Partial<ContactFormProps>, 'onDraft'> {
  readonly name: FormName;
}

export default function NamedForm({ name, countries = [], ...props }: NamedFormProps): ReactNode {
  const Form = FORMS[name];
  return <Form countries={countries} {...props} />;
}
