import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names';
import { Link, type LinkProps } from './link';
import './button.css';

export interface ButtonLook {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly small?: boolean;
}

/** For an element that must look like a button but is none of those below. */
export function buttonClass({ variant = 'primary', small }: ButtonLook = {}, className?: string): string {
  return classNames('button', `button--${variant}`, small && 'button--small', className);
}

interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Shows that work is under way and ignores further clicks, without losing focus as `disabled` would. */
  readonly busy?: boolean;
}

export function Button({ variant, small, busy, className, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, small }, className)}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function ButtonLink({ variant, small, className, ...props }: ButtonLook & LinkProps): ReactNode {
  return <Link className={buttonClass({ variant, small }, className)} {...props} />;
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly label: string;
}

export function IconButton({ label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames('icon-button', className)}
      aria-label={label}
      title={label}
      {...props}
    />
  );
}
