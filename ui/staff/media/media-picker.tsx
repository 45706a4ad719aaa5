import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MediaItem, MediaKind } from '~/domain/media/media-items';
import type { Paged } from '~/domain/shared/paging';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { EmptyState, Spinner } from '~/ui/kit/status';
import { askServer } from '../ask-server';
import { TYPING_PAUSE_MS, useAnswer } from '../use-answer';
import { useEditorAddress } from '../use-editor-address';
import { DropZone } from './drop-zone';
import { MediaGrid } from './media-grid';

interface MediaPickerProps {
  readonly kind: MediaKind;
  /** Stop rendering the picker in answer. `imageOf` makes a picture of the item. */
  readonly onPick: (item: MediaItem) => void;
  readonly onClose: () => void;
}

/** Finds a file in the library, or takes a new one. A single upload is picked at once. */
export function MediaPicker({ kind, onPick, onClose }: MediaPickerProps): ReactNode {
  const { t } = useTranslation();
  const [{ text, page, round }, setQuery] = useState({ text: '', page: 1, round: 0 });
  const [uploaded, setUploaded] = useState<MediaItem>();
  const address = `${useEditorAddress()}/api/media?${new URLSearchParams({ kind, text, page: String(page) }).toString()}`;
  const found = useAnswer(
    `${round} ${address}`,
    () => askServer<Paged<MediaItem>>(address),
    text ? TYPING_PAUSE_MS : 0,
  );
  const pageCount = found?.ok ? found.value.pageCount : 1;
  // By way of the state, so that it is the latest `onPick` that gets an upload which took its time.
  useAnswer(uploaded?.url ?? '', async () => uploaded && onPick(uploaded));

  const turn = (label: string, to: number): ReactNode => (
    <Button
      small
      variant="secondary"
      disabled={to < 1 || to > pageCount}
      onClick={() => setQuery({ text, round, page: to })}
    >
      {label}
    </Button>
  );
  const footer = pageCount > 1 && (
    <>
      {turn(t('common.previous'), page - 1)}
      {turn(t('common.next'), page + 1)}
    </>
  );

  return (
    <Dialog variant="wide" className="media-picker" title={t(`staff.media.choose.${kind}`)} {...{ onClose, footer }}>
      <div className="stack">
        <TextField
          name="mediaSearch"
          type="search"
          label={t('staff.media.search')}
          value={text}
          onChange={({ target }) => setQuery({ text: target.value, page: 1, round })}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <DropZone
          kind={kind}
          onUploaded={(items, areAll) =>
            areAll && items.length === 1 ? setUploaded(items[0]) : setQuery({ text: '', page: 1, round: round + 1 })
          }
        />
        {!found && <Spinner />}
        {found?.ok === false && <FlashMessage type="error">{t(`staff.media.faults.${found.error}`)}</FlashMessage>}
        {found?.ok && found.value.total === 0 && <EmptyState title={t('staff.frame.noMatch')} />}
        {found?.ok && <MediaGrid items={found.value.items} onPick={onPick} />}
      </div>
    </Dialog>
  );
}
