import { useEffect, useEffectEvent, useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import { Button } from './button';
import { Dialog } from './dialog';
import { FlashMessage } from './flash-message';
import { FormFields } from './form';
import type { FormValues } from './form-state';
import type { Problem, Reply } from './reply';
import { OFFLINE_FAILURE } from './unless-offline';
import type { DialogExit } from './use-task';

interface FormDialogProps extends DialogExit {
  readonly title: string;
  readonly submitLabel: string;
  readonly variant?: 'modal' | 'panel';
  readonly isDestructive?: boolean;
  /** By default, the current route. */
  readonly action?: string;
  readonly hidden?: FormValues;
  readonly defaults?: FormValues;
  readonly children: ReactNode;
}

/** A dialog that posts its form, stays open with what was typed if that fails, and leaves once the page is up to date. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const {
    title,
    submitLabel,
    variant,
    isDestructive,
    action,
    hidden = {},
    defaults,
    onClose,
    onDone,
    children,
  } = props;
  const { t } = useTranslation();
  const formId = useId();
  const fetcher = useFetcher<Reply>();
  const { notice, errors, problem, isOffline } = fetcher.data ?? {};
  const failure = useMemo(() => (isOffline ? OFFLINE_FAILURE.failure : errors && { errors }), [errors, isOffline]);
  const isBusy = fetcher.state !== 'idle';
  const isFinal = problem?.isFinal ?? false;
  const [isEdited, setEdited] = useState(false);

  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (notice && !isBusy) finish(notice);
  }, [notice, isBusy]);

  const footer = (
    <>
      {!isFinal && (
        <Button type="submit" form={formId} variant={isDestructive ? 'danger' : 'primary'} busy={isBusy}>
          {submitLabel}
        </Button>
      )}
      <Button variant="secondary" onClick={onClose}>
        {t(isFinal ? 'common.back' : 'common.cancel')}
      </Button>
    </>
  );

  return (
    <Dialog {...{ title, variant, onClose, footer }}>
      <fetcher.Form
        id={formId}
        method="post"
        action={action}
        className="stack"
        noValidate
        onInput={() => setEdited(true)}
        // Enter in a field would send it again, over the change that it has not seen.
        onSubmit={(event) => isFinal && event.preventDefault()}
      >
        {Object.entries(hidden).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        {problem && <ProblemNote problem={problem} isBusy={isBusy} />}
        {isFinal && isEdited && <p>{t('common.unsavedEntries')}</p>}
        {(!isFinal || isEdited) && <FormFields {...{ failure, defaults }}>{children}</FormFields>}
      </fetcher.Form>
    </Dialog>
  );
}

function ProblemNote({ problem, isBusy }: { readonly problem: Problem; readonly isBusy: boolean }): ReactNode {
  const { t } = useTranslation();
  const { title, reason, link, offer, technicalDetails } = problem;
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => note.current?.focus(), [problem]);

  return (
    <div ref={note} tabIndex={-1} className="stack">
      <FlashMessage type="error" link={link}>
        <strong>{title}</strong> {reason}
      </FlashMessage>
      {offer && (
        <Button type="submit" variant="secondary" name={offer.field} value="true" busy={isBusy}>
          {offer.text}
        </Button>
      )}
      {technicalDetails && (
        <details className="small muted">
          <summary>{t('common.technicalDetails')}</summary>
          <code lang="en" dir="ltr">
            {technicalDetails}
          </code>
        </details>
      )}
    </div>
  );
}
