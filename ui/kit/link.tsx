import type { ComponentProps, ReactNode } from 'react';
import type { ResolvedLink } from '~/domain/sites/addresses/link';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  readonly to: string;
}

/**
 * A link to a page of this site and locale. It is a plain anchor, which one listener prefetches on intent or, in an
 * application, hands to the router: a page has hundreds, and the router's own costs several hooks each.
 */
export function Link({ to, children, ...props }: LinkProps): ReactNode {
  return (
    <a href={to} data-routed="" {...props}>
      {children}
    </a>
  );
}

export interface ContentLinkProps {
  readonly link: ResolvedLink;
  readonly className?: string;
  /** In place of the link's own text. */
  readonly children?: ReactNode;
}

export function ContentLink({ link, className, children = link.text }: ContentLinkProps): ReactNode {
  if (link.mode === 'action') {
    return (
      <button type="button" className={className} data-action={link.to}>
        {children}
      </button>
    );
  }
  return (
    <a
      href={link.to}
      className={className}
      target={link.target}
      rel={link.target && 'noopener'}
      data-routed={link.mode === 'internal' ? '' : undefined}
      data-analytics={link.analyticsValue}
    >
      {children}
    </a>
  );
}
