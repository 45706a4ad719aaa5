import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result } from '~/domain/shared/result';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { useAttempt, type Refusal } from './use-call';

interface TaskDialogProps<Value> {
  readonly title: string;
  readonly submitLabel: string;
  readonly variant?: 'modal' | 'wide';
  readonly isDestructive?: boolean;
  /** Gets the form's text fields by name. */
  readonly run: (fields: Readonly<Record<string, string | undefined>>) => Promise<Result<Value, Refusal>>;
  readonly onDone: (value: Value) => unknown;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A form that calls one operation, and stays open with what was typed if that fails. */
export function TaskDialog<Value>(props: TaskDialogProps<Value>): ReactNode {
  const { title, submitLabel, variant, isDestructive, run, onDone, onClose, children } = props;
  const { t } = useTranslation();
  const formId = useId();
  const { attempt, isBusy, note } = useAttempt();
  const footer = (
    <>
      <Button type="submit" form={formId} variant={isDestructive ? 'danger' : 'primary'} busy={isBusy}>
        {submitLabel}
      </Button>
      <Button variant="secondary" onClick={onClose}>
        {t('common.cancel')}
      </Button>
    </>
  );

  return (
    <Dialog {...{ title, variant, onClose, footer }}>
      <form
        id={formId}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const texts = [...new FormData(event.currentTarget)].filter(([, value]) => typeof value === 'string');
          attempt(run(Object.fromEntries(texts) as Record<string, string>), onDone);
        }}
      >
        {children}
        {note}
      </form>
    </Dialog>
  );
}
