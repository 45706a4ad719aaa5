import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textOf } from '~/domain/editorial/fields/editor-fields';
import { Button, IconButton } from '~/ui/kit/button';
import type { FieldProps } from './form-setting';
import { Labelled, SourceText } from './frames';

interface PickedProps extends Pick<FieldProps, 'field' | 'label' | 'onChange'> {
  /** Of what is picked, if anything is. */
  readonly words: ReactNode;
  readonly chooseLabel: string;
  readonly dialog: (close: () => void) => ReactNode;
}

/** A value that is chosen in a dialog. */
export function Picked({ field, label, onChange, words, chooseLabel, dialog }: PickedProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="picked" data-empty={words ? undefined : ''}>
      {words && <span className="picked__name">{words}</span>}
      <Button small variant="secondary" onClick={() => setOpen(true)}>
        {words ? t('staff.fields.change') : chooseLabel}
      </Button>
      {words && field.isOptional && (
        <IconButton label={t('staff.frame.remove', { name: label })} onClick={() => onChange(undefined)}>
          <X />
        </IconButton>
      )}
      {isOpen && dialog(() => setOpen(false))}
    </div>
  );
}

interface DetailTextProps {
  readonly label: string;
  readonly value: string;
  readonly source: unknown;
  readonly placeholder?: string;
  readonly onChange: (text: string) => void;
}

/** A text that goes with what is picked. */
export function DetailText({ label, source, onChange, ...input }: DetailTextProps): ReactNode {
  return (
    <Labelled field={{ kind: 'line' }} name="" path="" label={label}>
      {(control) => (
        <>
          <SourceText text={textOf(source)} />
          <input
            {...control}
            {...input}
            className="control"
            autoComplete="off"
            onChange={({ target }) => onChange(target.value)}
          />
        </>
      )}
    </Labelled>
  );
}
