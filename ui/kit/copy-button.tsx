import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, type ButtonLook } from './button';

interface CopyButtonProps extends ButtonLook {
  readonly text: string;
  readonly label?: string;
}

export function CopyButton({ text, label, variant = 'secondary', small }: CopyButtonProps): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // The clipboard is closed to plain http, and a browser may refuse it anywhere.
      window.prompt(t('common.copy'), text);
    }
  }

  return (
    <Button variant={variant} small={small} className="needs-script" onClick={() => void copy()}>
      {copied === text ? <Check /> : <Copy />}
      <span aria-live="polite">{copied === text ? t('common.copied') : (label ?? t('common.copy'))}</span>
    </Button>
  );
}
