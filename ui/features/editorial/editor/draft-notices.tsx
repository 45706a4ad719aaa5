import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { itemsOf, valuesOf } from '~/domain/editorial/fields/editor-fields';
import { ORDER, type Clash } from '~/domain/editorial/fields/merge';
import type { Difference } from '~/domain/editorial/versions/differences';
import type { Localized } from '~/domain/shared/language';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useFormat } from '~/ui/kit/use-format';
import { useLabels } from '../fields/use-labels';
import { useWords } from '../fields/use-words';
import { fieldsOfPart } from '../reviews/page-fields';
import { ClashDialog } from '../typing/clash-dialog';
import { TroubleNote } from '../typing/trouble-note';
import { TranslationNotice } from './translation-notice';
import type { Draft } from './use-draft';

interface DraftNoticesProps {
  readonly draft: Draft;
  readonly languageNames: Localized<string>;
}

export function DraftNotices({ draft, languageNames }: DraftNoticesProps): ReactNode {
  const { t } = useTranslation();
  const [format, labels, words] = [useFormat(), useLabels(), useWords()];
  const { stored: page, copy, session, refusal, isSaved, clashes } = draft;
  const request = page.requests[page.language];
  const note = request?.returned ?? (request && { ...request, by: request.writer });

  function describe({ path: [root, ...rest], mine, theirs }: Clash): { place: string; mine: string; theirs: string } {
    if (root === 'blocks' && rest[0] === ORDER && rest.length === 1) {
      const orderOf = (blocks: unknown): string =>
        itemsOf(blocks)
          .map((block) => {
            const type = valuesOf(block)['type'] as Difference['part'];
            return `${labels.label('blocks', type)} ${words.summaryOf(fieldsOfPart(type), block)}`;
          })
          .join('\n');
      return { place: t('staff.pages.order'), mine: orderOf(mine), theirs: orderOf(theirs) };
    }
    const block =
      root === 'blocks' ? [...copy.blocks, ...page.copy.blocks].find(({ id }) => id === rest[0]) : undefined;
    const fields = fieldsOfPart(block?.type ?? (root === 'settings' ? root : 'heading'));
    const key = rest[block ? 1 : 0];
    const field = fields[key ?? ''] ?? { kind: 'group', fields };
    const place = [block && labels.label('blocks', block.type), key && labels.label('labels', field.name ?? key)];
    return { place: place.filter(Boolean).join(' · '), mine: words.of(field, mine), theirs: words.of(field, theirs) };
  }

  return (
    <>
      {refusal && <TroubleNote {...{ refusal, isSaved }} />}
      {clashes.length > 0 && (
        <ClashDialog {...{ clashes, describe }} author={page.lastEdit?.author} onSettle={session.settle} />
      )}
      {!page.mayEdit && (
        <FlashMessage>{t(page.isBinned ? 'staff.pages.inBin' : 'staff.pages.beyondLimits')}</FlashMessage>
      )}
      {note && (
        <FlashMessage type={request?.returned ? 'warning' : 'info'}>
          {t(request?.returned ? 'staff.reviews.returnedBy' : 'staff.reviews.askedBy', {
            name: note.by,
            date: format.date(note.at),
          })}
          {note.comment && <q className="page-editor__comment">{note.comment}</q>}
        </FlashMessage>
      )}
      {page.scheduled
        .filter(({ languages }) => languages.includes(page.language))
        .map(({ id, action, dueAt }) => (
          <FlashMessage key={id}>
            {t(`editor.action.${action}`)}: {t('editor.publishing.scheduled', { time: format.dateTime(dueAt) })}
          </FlashMessage>
        ))}
      {page.source && page.mayEdit && <TranslationNotice {...{ draft, languageNames }} source={page.source} />}
    </>
  );
}
