import { Check, History, Share2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { may } from '~/domain/access/actor';
import type { Localized } from '~/domain/shared/language';
import { Button, IconButton } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { useActor } from '~/ui/staff/use-actor';
import { PublishingPanel } from '../publishing/publishing-panel';
import { ReviewDialog } from '../publishing/review-dialog';
import { FindingsNotices } from '../reviews/findings';
import { AskDialog, SendBackDialog } from './request-dialogs';
import { ShareDialog } from './share-dialog';
import type { Draft } from './use-draft';
import { VersionsDialog } from './versions-dialog';

type Task = 'versions' | 'share' | 'ask' | 'sendBack' | 'publish' | 'republish';

interface DraftActionsProps {
  readonly draft: Draft;
  readonly languageNames: Localized<string>;
}

export function DraftActions({ draft, languageNames }: DraftActionsProps): ReactNode {
  const { t } = useTranslation();
  const [format, mayPublish] = [useFormat(), may(useActor(), 'publish')];
  const { task, start, exit, flash } = useTask<Task>();
  const { stored: page, session, isSaved, refusal } = draft;
  const { pageId, language, statuses, scheduled, requests } = page;
  const isAsked = requests[language] !== undefined && !requests[language].returned;

  /** What a dialog shows and sends is the stored draft, so the last word goes first. */
  const open = (next: Task): void => void session.save().then((isStored) => isStored && start(next));
  function finish(text: string): void {
    exit.onDone({ text });
    void session.refresh();
  }
  const dialog = { page, languageNames, onClose: exit.onClose, onDone: finish };
  const findingsOf: Parameters<typeof ReviewDialog>[0]['renderFindings'] = (findings) => (
    <FindingsNotices {...{ findings, languageNames }} />
  );
  const published = (dueAt?: string): void =>
    finish(dueAt ? t('editor.publishing.scheduled', { time: format.dateTime(dueAt) }) : t('editor.publishing.done'));

  return (
    <div className="page-editor__actions">
      {page.others.map(({ staffId, name, language: theirs }) => (
        <Badge key={staffId} tone="info">
          {t('staff.pages.alsoHere', { name, language: languageNames[theirs] ?? theirs })}
        </Badge>
      ))}
      <p role="status" className="page-editor__status" data-stuck={(!isSaved && refusal) || undefined}>
        {isSaved && <Check size={16} />}
        {t(
          isSaved
            ? 'staff.typing.saved'
            : refusal || draft.clashes.length > 0
              ? 'staff.typing.unsaved'
              : 'staff.typing.saving',
        )}
      </p>
      <IconButton label={t('staff.typing.undo')} disabled={!draft.canUndo} onClick={session.undo}>
        <Undo2 />
      </IconButton>
      <IconButton label={t('staff.pages.versions.title')} onClick={() => open('versions')}>
        <History />
      </IconButton>
      {page.mayEdit && (
        <>
          <IconButton label={t('staff.pages.share.title')} onClick={() => open('share')}>
            <Share2 />
          </IconButton>
          {mayPublish && isAsked && (
            <Button small variant="secondary" onClick={() => open('sendBack')}>
              {t('staff.reviews.sendBack')}
            </Button>
          )}
          <Button small onClick={() => open(mayPublish ? 'publish' : 'ask')}>
            {t(mayPublish ? 'staff.pages.publish' : 'staff.reviews.ask')}
          </Button>
        </>
      )}
      {flash}
      {task === 'ask' && <AskDialog {...dialog} />}
      {task === 'sendBack' && <SendBackDialog {...dialog} />}
      {task === 'share' && <ShareDialog {...dialog} />}
      {task === 'versions' && (
        <VersionsDialog
          {...dialog}
          onRestore={({ heading, blocks }) => {
            // An old protection or place in the tree would come as a surprise, so the settings stay.
            session.edit((copy) => ({ ...copy, heading, blocks }));
            exit.onDone({ text: t('staff.pages.versions.restored') });
            if (mayPublish) open('republish');
          }}
        />
      )}
      {task === 'publish' && (
        <Dialog title={t('editor.publishing.title')} onClose={exit.onClose}>
          <div className="stack">
            <PublishingPanel
              {...{ pageId, languageNames }}
              publication={{ languages: statuses, scheduled }}
              previewed={language}
              requested={statuses.map((one) => one.language).filter((one) => requests[one] && !requests[one].returned)}
              renderFindings={findingsOf}
              onDone={published}
            />
          </div>
        </Dialog>
      )}
      {task === 'republish' && (
        <ReviewDialog
          request={{ pageId, action: 'publish', languages: [language] }}
          languageNames={languageNames}
          hasScheduledChanges={scheduled.some(({ languages }) => languages.includes(language))}
          renderFindings={findingsOf}
          onClose={exit.onClose}
          onDone={published}
        />
      )}
    </div>
  );
}
