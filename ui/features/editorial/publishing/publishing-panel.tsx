import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LanguageStatus, ScheduleEntry } from '~/domain/editorial/publication-status';
import type { PublishingRequest } from '~/domain/editorial/publishing';
import type { PublishingAction } from '~/domain/editorial/publishing-store';
import type { Findings } from '~/domain/editorial/reviews/findings';
import type { WorkspacePage } from '~/domain/editorial/workspace';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language, Localized } from '~/domain/shared/language';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useFormat } from '~/ui/kit/use-format';
import { ReviewDialog } from './review-dialog';
import { ScheduledChanges } from './scheduled-changes';
import { StateBadge } from './state-badge';
import './publishing.css';

function applies(action: PublishingAction, status: LanguageStatus, scheduled: readonly ScheduleEntry[]): boolean {
  if (action === 'publish') return status.state !== 'published';
  if (action === 'rollback') return status.changedAt !== undefined;
  return status.state !== 'unpublished' || scheduled.some(({ languages }) => languages.includes(status.language));
}

interface PublishingPanelProps {
  readonly pageId: string;
  readonly publication: NonNullable<WorkspacePage['publication']>;
  readonly languageNames: Localized<string>;
  /** Chosen at first: what the editor is looking at. */
  readonly previewed: Language;
  /** Chosen at first as well: what a writer has asked for. */
  readonly requested?: readonly Language[];
  readonly renderFindings?: (findings: Findings) => ReactNode;
  readonly onDone?: (dueAt?: Timestamp) => void;
}

export function PublishingPanel(props: PublishingPanelProps): ReactNode {
  const { pageId, publication, languageNames, previewed, requested = [], renderFindings, onDone } = props;
  const { t } = useTranslation();
  const format = useFormat();
  const { languages: statuses, scheduled } = publication;
  const [chosen, setChosen] = useState<readonly Language[]>(() => {
    const shown = statuses.find(({ language }) => language === previewed) ?? statuses.find(({ isSource }) => isSource);
    return [...new Set([...(shown ? [shown.language] : []), ...requested])];
  });
  const [request, setRequest] = useState<PublishingRequest>();
  const [outcome, setOutcome] = useState<string>();

  function actionProps(action: PublishingAction): { disabled: boolean; onClick: () => void } {
    const languages = statuses
      .filter((status) => chosen.includes(status.language) && applies(action, status, scheduled))
      .map(({ language }) => language);
    const onClick = (): void => {
      setOutcome(undefined);
      setRequest({ pageId, action, languages });
    };
    return { disabled: languages.length === 0, onClick };
  }

  const toggle = (language: Language): void =>
    setChosen(chosen.includes(language) ? chosen.filter((other) => other !== language) : [...chosen, language]);
  const areAllChosen = statuses.every(({ language }) => chosen.includes(language));

  return (
    <>
      <fieldset className="publishing__languages">
        <legend className="visually-hidden">{t('editor.publishing.languages')}</legend>
        <label>
          <input
            type="checkbox"
            checked={areAllChosen}
            onChange={() => setChosen(areAllChosen ? [] : statuses.map(({ language }) => language))}
          />
          <span className="muted">{t('editor.publishing.all')}</span>
        </label>
        {statuses.map(({ language, state, isSource }) => (
          <label key={language}>
            <input type="checkbox" checked={chosen.includes(language)} onChange={() => toggle(language)} />
            <span>
              {languageNames[language] ?? language}
              {isSource && <span className="muted"> · {t('editor.publishing.source')}</span>}
            </span>
            <StateBadge state={state} />
          </label>
        ))}
      </fieldset>
      <div className="publishing__actions">
        <Button small {...actionProps('publish')}>
          {t('editor.action.publish')}
        </Button>
        <Button small variant="secondary" {...actionProps('unpublish')}>
          {t('editor.action.unpublish')}
        </Button>
        <Button small variant="quiet" {...actionProps('rollback')}>
          <Undo2 />
          {t('editor.action.rollback')}
        </Button>
      </div>
      <ScheduledChanges entries={scheduled} languageNames={languageNames} />
      {outcome && (
        <FlashMessage type="success" floating>
          {outcome}
        </FlashMessage>
      )}
      {request && (
        <ReviewDialog
          request={request}
          languageNames={languageNames}
          hasScheduledChanges={scheduled.some(
            ({ languages, obstacle }) =>
              !obstacle && languages.some((language) => request.languages.includes(language)),
          )}
          renderFindings={renderFindings}
          onClose={() => setRequest(undefined)}
          onDone={(dueAt) => {
            setRequest(undefined);
            setOutcome(
              dueAt ? t('editor.publishing.scheduled', { time: format.dateTime(dueAt) }) : t('editor.publishing.done'),
            );
            onDone?.(dueAt);
          }}
        />
      )}
    </>
  );
}
