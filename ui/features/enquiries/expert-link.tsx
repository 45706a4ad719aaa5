import type { ReactNode } from 'react';
import { buttonClass, type ButtonLook } from '~/ui/kit/button';
import { opens, type Dialogs } from '~/ui/kit/dialogs';
import { useFormPath } from './use-form-path';

/** What an enquiry is about, and the path at which the expert can see it. */
export type Topic = Dialogs['expert-panel'];

/** Opens the panel. Without JavaScript it leads to the same form on a page of its own. */
export function useExpertOpener({ subject, from }: Topic): ReturnType<typeof opens> & { readonly href: string } {
  const query = new URLSearchParams({ from, ...(subject && { subject }) });
  return { href: `${useFormPath('expert')}?${query.toString()}`, ...opens('expert-panel', { subject, from }) };
}

interface ExpertLinkProps extends ButtonLook {
  readonly topic: Topic;
  readonly children: ReactNode;
}

export function ExpertLink({ topic, children, ...look }: ExpertLinkProps): ReactNode {
  return (
    <a className={buttonClass(look)} rel="nofollow" {...useExpertOpener(topic)}>
      {children}
    </a>
  );
}
