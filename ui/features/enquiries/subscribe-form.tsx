import type { ReactNode } from 'react';
import { EmailField } from './contact-fields';
import { PublicForm, type FormProps } from './public-form';

export function SubscribeForm({ defaults, failure }: FormProps): ReactNode {
  return (
    <PublicForm name="subscribe" defaults={defaults} failure={failure}>
      <EmailField />
    </PublicForm>
  );
}
