import type { ComponentProps, ReactNode } from 'react';

interface SideButtonProps extends Pick<ComponentProps<'a'>, 'id' | 'href' | 'aria-haspopup'> {
  readonly label: string;
  /** The label with what the mark means, for those who cannot see it. `{mark}` stands for the mark. */
  readonly markedLabel?: string;
  readonly icon: ReactNode;
}

/** Without an `href` to lead to, it shows only with JavaScript. */
export function SideButton({ label, markedLabel, icon, href, ...props }: SideButtonProps): ReactNode {
  const content = (
    <>
      {icon}
      <span className="side-button__label">{label}</span>
      {markedLabel && <span className="side-button__mark" aria-hidden hidden />}
    </>
  );
  return href ? (
    <a className="side-button" href={href} {...props}>
      {content}
    </a>
  ) : (
    <button type="button" className="side-button needs-script" data-marked-label={markedLabel} {...props}>
      {content}
    </button>
  );
}
