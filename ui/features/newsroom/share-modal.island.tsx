import { ArrowUpRight, Mail, Share } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, buttonClass } from '~/ui/kit/button';
import { CopyButton } from '~/ui/kit/copy-button';
import { Dialog } from '~/ui/kit/dialog';
import type { DialogProps } from '~/ui/kit/dialogs';
import './share-modal.css';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    'share-modal': { readonly title: string; readonly url: string };
  }
}

/** Plain links, so that no network hears of a visitor who does not choose it. */
export default function ShareModal({ title, url, onClose }: DialogProps<'share-modal'>): ReactNode {
  const { t } = useTranslation();
  const [text, address] = [encodeURIComponent(title.toWellFormed()), encodeURIComponent(url)];
  const networks = {
    LinkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${address}`,
    X: `https://x.com/intent/tweet?url=${address}&text=${text}`,
    Facebook: `https://www.facebook.com/sharer/sharer.php?u=${address}`,
  };
  // The promise also rejects when the visitor closes the device's sheet, which is no fault.
  const shareOnDevice = (): void => void navigator.share({ title, url }).catch(() => undefined);

  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      <div className="stack">
        <strong>{title}</strong>
        <div className="share__address">
          <p className="small">{url}</p>
          <CopyButton text={url} label={t('share.copy')} variant="primary" small />
        </div>
        <div className="share__ways">
          <a className={buttonClass({ variant: 'secondary' })} href={`mailto:?subject=${text}&body=${address}`}>
            <Mail /> {t('share.email')}
          </a>
          {Object.entries(networks).map(([name, href]) => (
            <a
              key={name}
              className={buttonClass({ variant: 'secondary' })}
              href={href}
              target="_blank"
              rel="noreferrer"
            >
              <ArrowUpRight /> {name}
            </a>
          ))}
          {'share' in navigator && (
            <Button variant="secondary" onClick={shareOnDevice}>
              <Share /> {t('share.more')}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
