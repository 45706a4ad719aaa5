import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { writeStored } from '~/ui/kit/browser-storage';
import { Button } from '~/ui/kit/button';
import { useHydrated } from '~/ui/kit/use-browser';
import { readDraft } from './draft';

interface Props {
  readonly storageKey: string;
  /** Of the message that has just arrived. */
  readonly sentKey: string | null;
}

/** What was written for a ticket that takes no more messages, so that it can be copied to a new one. */
export function StrandedDraft({ storageKey, sentKey }: Props): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const [isDiscarded, setDiscarded] = useState(false);
  const draft = useMemo(() => (isHydrated ? readDraft(storageKey) : undefined), [isHydrated, storageKey]);
  if (!draft || isDiscarded || draft.values.key === sentKey) return null;

  const fileNames = [...draft.attachments, ...(draft.interrupted ?? [])].map(({ fileName }) => fileName);
  function discard(): void {
    writeStored(storageKey, null);
    setDiscarded(true);
  }

  return (
    <div className="stranded-draft">
      <div className="draft-note" data-theme="Light">
        <p role="status">{t('tickets.draftStranded')}</p>
        <Button variant="quiet" small onClick={discard}>
          {t('tickets.discardDraft')}
        </Button>
      </div>
      {draft.values.comment && (
        <p className="conversation__text" dir="auto">
          {draft.values.comment}
        </p>
      )}
      {fileNames.length > 0 && <p className="small muted">{fileNames.join(', ')}</p>}
    </div>
  );
}
