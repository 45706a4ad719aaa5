import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { useDisclosure } from '~/ui/kit/use-disclosure';

interface ConfirmedActionProps {
  readonly intent: string;
  readonly label: string;
  readonly warning: string;
}

/** A button that asks once more before it posts its intent. */
export function ConfirmedAction({ intent, label, warning }: ConfirmedActionProps): ReactNode {
  const { t } = useTranslation();
  const formId = useId();
  const { isOpen, open, close } = useDisclosure();
  const answers = (
    <>
      <Button type="submit" form={formId} variant="danger">
        {label}
      </Button>
      <Button variant="secondary" onClick={close}>
        {t('common.cancel')}
      </Button>
    </>
  );
  return (
    <>
      <Button variant="secondary" onClick={open}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={close} footer={answers}>
          <Form id={formId} method="post" onSubmit={close}>
            <input type="hidden" name="intent" value={intent} />
            <p>{warning}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
