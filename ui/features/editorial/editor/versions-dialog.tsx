import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { WorkingCopy } from '~/domain/editorial/drafts/working-copy';
import type { ShownVersion } from '~/domain/editorial/versions/page-versions';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { Badge, EmptyState, Spinner } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useAnswer } from '~/ui/staff/use-answer';
import { RefusalNote, useAttempt, useCall } from '../api/use-call';
import { Differences } from '../reviews/differences';
import type { PageDialogProps } from './request-dialogs';

export function VersionsDialog({
  page,
  onClose,
  onRestore,
}: PageDialogProps & { readonly onRestore: (copy: WorkingCopy) => void }): ReactNode {
  const { t } = useTranslation();
  const [call, format, { attempt, isBusy, note }] = [useCall(), useFormat(), useAttempt()];
  const { pageId, language, lastEdit, statuses } = page;
  const newest = useAnswer(pageId, () => call('versions', { pageId, language }));
  const [older, setOlder] = useState<readonly ShownVersion[]>([]);
  const versions = [...(newest?.ok ? newest.value : []), ...older];
  const before = versions.at(-1)?.number ?? 1;
  const isLive = statuses.some((status) => status.language === language && status.state !== 'unpublished');

  return (
    <Dialog variant="panel" title={t('staff.pages.versions.title')} onClose={onClose}>
      <div className="stack">
        {lastEdit && (
          <p className="muted small">
            {t('staff.pages.lastEdit', { name: lastEdit.author, time: format.dateTime(lastEdit.at) })}
          </p>
        )}
        {!newest && <Spinner />}
        {newest?.ok === false && <RefusalNote refusal={newest.error} />}
        {newest?.ok && versions.length === 0 && <EmptyState title={t('staff.pages.versions.none')} />}
        {versions.map(({ number, author, madeAt, copy, differences }, index) => (
          <section
            key={number}
            className="page-editor__version"
            aria-label={t('staff.pages.versions.number', { number })}
          >
            <div className="cluster">
              <h3>{t('staff.pages.versions.number', { number })}</h3>
              {index === 0 && isLive && <Badge tone="success">{t('staff.pages.versions.live')}</Badge>}
              {!copy && <Badge>{t('editor.state.unpublished')}</Badge>}
              {copy && page.mayEdit && (
                <Button small variant="secondary" onClick={() => onRestore(copy)}>
                  {t('staff.pages.restore')}
                </Button>
              )}
            </div>
            <p className="muted small">
              {madeAt
                ? [author, format.dateTime(madeAt)].filter(Boolean).join(' · ')
                : t('staff.pages.versions.imported')}
            </p>
            {copy && (
              <details className="fold" open={index === 0}>
                <summary>{t('staff.pages.versions.changes')}</summary>
                <Differences differences={differences} />
              </details>
            )}
          </section>
        ))}
        {before > 1 && (
          <Button
            variant="secondary"
            busy={isBusy}
            onClick={() =>
              attempt(call('versions', { pageId, language, before }), (more) => setOlder([...older, ...more]))
            }
          >
            {t('staff.pages.versions.older')}
          </Button>
        )}
        {note}
      </div>
    </Dialog>
  );
}
