import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useFrame } from '~/ui/frame/use-frame';
import { Island } from '~/ui/kit/island';
import NamedForm, { type NamedFormProps } from './named-form.island';

/** A form that stands on a page, and tells which. A hidden subject is the page's title. */
export function PageForm({ defaults, ...props }: Omit<NamedFormProps, 'onDraft'>): ReactNode {
  const { pathname: from } = useLocation();
  const title = useFrame()?.title;
  const subject = props.form.fields.some(({ name, type }) => name === 'subject' && type === 'hidden')
    ? title
    : undefined;
  return <Island of={NamedForm} props={{ ...props, defaults: { from, subject, ...defaults } }} />;
}
