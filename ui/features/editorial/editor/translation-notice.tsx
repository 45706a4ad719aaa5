import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceView } from '~/domain/editorial/drafts/translating';
import type { Localized } from '~/domain/shared/language';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useAttempt, useCall } from '../api/use-call';
import { useLabels } from '../fields/use-labels';
import { useWords } from '../fields/use-words';
import { Differences } from '../reviews/differences';
import { fieldsOfPart } from '../reviews/page-fields';
import type { Draft } from './use-draft';

interface TranslationNoticeProps {
  readonly draft: Draft;
  readonly source: SourceView;
  readonly languageNames: Localized<string>;
}

/** What the source has that this language does not render yet. */
export function TranslationNotice({ draft, source, languageNames }: TranslationNoticeProps): ReactNode {
  const { t } = useTranslation();
  const [call, labels, words, { attempt, isBusy, note }] = [useCall(), useLabels(), useWords(), useAttempt()];
  const { session, stored, copy } = draft;
  if (source.isCurrent) return null;

  function take(index: number): void {
    const [earlier, block] = [source.blocks.slice(0, index), source.blocks[index]?.block];
    const after = copy.blocks.findLastIndex(({ id }) => earlier.some((one) => one.block.id === id));
    if (block) session.edit((typed) => ({ ...typed, blocks: typed.blocks.toSpliced(after + 1, 0, block) }));
  }

  const confirm = async (): ReturnType<typeof call<'confirmTranslation'>> => {
    await session.save();
    return call('confirmTranslation', { pageId: stored.pageId, language: stored.language });
  };

  return (
    <FlashMessage>
      {t('staff.pages.lagging', { language: languageNames[source.language] ?? source.language })}
      {source.changes.length > 0 && (
        <details className="fold" open>
          <summary>{t('staff.pages.sourceChanges')}</summary>
          <Differences differences={source.changes} />
        </details>
      )}
      {source.blocks.map(
        ({ block }, index) =>
          !copy.blocks.some(({ id }) => id === block.id) && (
            <p key={block.id}>
              <Button small variant="quiet" onClick={() => take(index)}>
                <Plus />{' '}
                {t('staff.fields.add', {
                  name: `${labels.label('blocks', block.type)} ${words.summaryOf(fieldsOfPart(block.type), block).slice(0, 40)}`,
                })}
              </Button>
            </p>
          ),
      )}
      <p>
        <Button
          small
          variant="quiet"
          className="page-editor__confirm"
          busy={isBusy}
          onClick={() => attempt(confirm(), session.refresh)}
        >
          {t('staff.pages.confirmTranslation')}
        </Button>
      </p>
      {note}
    </FlashMessage>
  );
}
