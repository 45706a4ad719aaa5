import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button';
import { classNames } from './class-names';
import { Link } from './link';
import './flash-message.css';

const FLOATING_TIMEOUT_MS = 7000;
const ICONS = { info: Info, success: CircleCheck, error: CircleAlert, warning: CircleAlert };

interface FlashMessageProps {
  readonly type?: keyof typeof ICONS;
  readonly link?: { readonly to: string; readonly text: string };
  readonly hideable?: boolean;
  /** Floats over the page and hides itself. Give it a new `key` to show it again. */
  readonly floating?: boolean;
  readonly children: ReactNode;
}

export function FlashMessage({
  type = 'info',
  link,
  floating,
  hideable = floating,
  children,
}: FlashMessageProps): ReactNode {
  const { t } = useTranslation();
  const [isHidden, setHidden] = useState(false);
  useEffect(() => {
    const timer = floating ? setTimeout(() => setHidden(true), FLOATING_TIMEOUT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [floating]);

  if (isHidden) return null;
  const Icon = ICONS[type];
  return (
    <div
      className={classNames('flash', `flash--${type}`, floating && 'flash--floating')}
      data-theme="Default"
      role={type === 'error' ? 'alert' : 'status'}
    >
      <Icon className="flash__icon" />
      <div className="flash__text">
        {children} {link && <Link to={link.to}>{link.text}</Link>}
      </div>
      {hideable && (
        <IconButton label={t('common.hide')} className="needs-script" onClick={() => setHidden(true)}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
