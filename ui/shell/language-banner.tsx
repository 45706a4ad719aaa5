import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShell } from '~/ui/frame/document-data';
import { buttonClass } from '../kit/button';
import './locale-picker.css';

/** Empty and hidden until the page's script has a language to offer. It floats, so the page does not move. */
export function LanguageBanner(): ReactNode {
  const { urlCode, previewStage } = useShell();
  if (previewStage) return null;
  return (
    <aside className="language-banner no-print" data-theme="Default" hidden>
      <p />
      {/* oxlint-disable-next-line jsx-a11y/anchor-has-content, jsx-a11y/control-has-associated-label -- the script fills it in */}
      <a className={buttonClass({ small: true })} href="/" />
      <button type="button" className="icon-button" data-locale={urlCode}>
        <X />
      </button>
    </aside>
  );
}
