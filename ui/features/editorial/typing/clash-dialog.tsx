import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Clash, Side } from '~/domain/editorial/fields/merge';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { FlashMessage } from '~/ui/kit/flash-message';
import './typing.css';

interface ClashDialogProps {
  readonly clashes: readonly Clash[];
  /** Who saved the other version. */
  readonly author?: string;
  readonly describe: (clash: Clash) => { readonly place: string } & Readonly<Record<Side, string>>;
  readonly onSettle: (choose: (clash: Clash) => Side) => void;
}

const keyOf = ({ path }: Clash): string => path.join('.');

/** Shows both versions of each place that two people changed. Neither is chosen beforehand. */
export function ClashDialog({ clashes, author, describe, onSettle }: ClashDialogProps): ReactNode {
  const { t } = useTranslation();
  const [sides, setSides] = useState<Readonly<Record<string, Side>>>({});
  const [isOpen, setOpen] = useState(true);
  const name = author ?? t('staff.typing.someone');
  const footer = (
    <Button
      disabled={clashes.some((clash) => !sides[keyOf(clash)])}
      onClick={() => onSettle((clash) => sides[keyOf(clash)] ?? 'theirs')}
    >
      {t('staff.typing.settle')}
    </Button>
  );

  return (
    <>
      <FlashMessage type="warning">
        {t('staff.typing.clash', { name })}{' '}
        <Button small variant="secondary" onClick={() => setOpen(true)}>
          {t('staff.typing.compare')}
        </Button>
      </FlashMessage>
      {isOpen && (
        <Dialog variant="wide" title={t('staff.typing.clashTitle')} onClose={() => setOpen(false)} footer={footer}>
          <div className="stack">
            <p>{t('staff.typing.clash', { name })}</p>
            {clashes.map((clash) => {
              const [key, words] = [keyOf(clash), describe(clash)];
              return (
                <fieldset key={key} className="clash">
                  <legend className="field__label">{words.place}</legend>
                  {(['mine', 'theirs'] as const).map((side) => (
                    <label key={side} className="choice">
                      <input
                        type="radio"
                        name={key}
                        checked={sides[key] === side}
                        onChange={() => setSides({ ...sides, [key]: side })}
                      />
                      <span>
                        <strong>{t(`staff.typing.${side}`, { name })}</strong>{' '}
                        {words[side] || t('staff.typing.nothing')}
                      </span>
                    </label>
                  ))}
                </fieldset>
              );
            })}
          </div>
        </Dialog>
      )}
    </>
  );
}
