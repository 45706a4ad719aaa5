import { useEffect, useEffectEvent, useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import type { PublishingRequest } from '~/domain/editorial/publishing';
import type { Findings } from '~/domain/editorial/reviews/findings';
import type { Timestamp } from '~/domain/shared/clock';
import type { Localized } from '~/domain/shared/language';
import type { TextKey } from '~/domain/shared/texts';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Spinner } from '~/ui/kit/status';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { ConsequenceNotices } from './notices';
import { Outcomes } from './outcomes';
import type { ConfirmAnswer, ReviewAnswer } from './publication.server';
import { TimeChoice } from './time-choice';

interface ReviewDialogProps {
  readonly request: PublishingRequest;
  readonly languageNames: Localized<string>;
  readonly hasScheduledChanges: boolean;
  readonly renderFindings?: (findings: Findings) => ReactNode;
  readonly onClose: () => void;
  readonly onDone: (dueAt: Timestamp | undefined) => void;
}

/** Shows what a change would do, and takes the editor's confirmation of exactly that. */
export function ReviewDialog({
  request,
  languageNames,
  hasScheduledChanges,
  renderFindings,
  onClose,
  onDone,
}: ReviewDialogProps): ReactNode {
  const { t } = useTranslation();
  const formId = useId();
  const address = `${useEditorAddress()}/publication/${encodeURIComponent(request.pageId)}`;
  const query = new URLSearchParams({ action: request.action, languages: request.languages.join(',') });
  const reviewAddress = `${address}?${query}`;
  const { load, data: review } = useFetcher<ReviewAnswer>();
  const confirmation = useFetcher<ConfirmAnswer>();
  const answer = confirmation.data;

  useEffect(() => void load(reviewAddress), [load, reviewAddress]);
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (answer?.ok) finish(answer.value.dueAt);
  }, [answer]);

  const refusal = [answer, review].find((result) => result?.ok === false)?.error;
  const footer = (
    <>
      {review?.ok && (
        <Button type="submit" form={formId} busy={confirmation.state !== 'idle'}>
          {t('editor.review.confirm')}
        </Button>
      )}
      <Button variant="secondary" onClick={onClose}>
        {t('common.cancel')}
      </Button>
    </>
  );

  return (
    <Dialog title={t(`editor.action.${request.action}`)} onClose={onClose} footer={footer}>
      <confirmation.Form id={formId} method="post" action={address} className="publishing__review stack" noValidate>
        {!review && <Spinner />}
        {review?.ok && (
          <>
            {[...query, ['approval', review.value.approval]].map(([name, value]) => (
              <input key={name} type="hidden" name={name} value={value} />
            ))}
            <Outcomes outcomes={review.value.outcomes} languageNames={languageNames} />
            <ConsequenceNotices consequences={review.value} />
            {hasScheduledChanges && <FlashMessage type="warning">{t('editor.review.alreadyScheduled')}</FlashMessage>}
            {request.action !== 'rollback' && <TimeChoice />}
            {review.value.findings && renderFindings?.(review.value.findings)}
          </>
        )}
        {refusal && <FlashMessage type="error">{t(textOf(refusal))}</FlashMessage>}
      </confirmation.Form>
    </Dialog>
  );
}

function textOf(refusal: Extract<ConfirmAnswer, { ok: false }>['error']): TextKey {
  if (refusal === 'offline') return 'form.offline';
  return refusal === 'forbidden' ? 'error.forbidden.title' : `editor.refusal.${refusal}`;
}
