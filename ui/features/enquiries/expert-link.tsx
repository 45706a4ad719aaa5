import type { MouseEvent, ReactNode } from 'react';
import { buttonClass, type ButtonLook } from '~/ui/kit/button';
import type { Topic } from './expert-panel';
import { useExpertPanel } from './use-expert-panel';

interface ExpertLinkProps extends ButtonLook {
  readonly topic?: Topic;
  readonly children: ReactNode;
}

/** Opens the expert panel from within a page. */
export function ExpertLink({ topic, children, ...look }: ExpertLinkProps): ReactNode {
  const { href, open, panel } = useExpertPanel(topic);
  const press = (event: MouseEvent): void => {
    event.preventDefault();
    open();
  };
  return (
    <>
      <a className={buttonClass(look)} href={href} rel="nofollow" aria-haspopup="dialog" onClick={press}>
        {children}
      </a>
      {panel}
    </>
  );
}
