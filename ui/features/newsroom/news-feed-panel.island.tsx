import { ArrowRight, Newspaper } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownNewsItem } from '~/domain/newsroom/news-feed';
import { PublicationDate } from '~/ui/features/content/blocks/publication-date';
import { useShell } from '~/ui/frame/document-data';
import { writeStored } from '~/ui/kit/browser-storage';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import type { DialogProps } from '~/ui/kit/dialogs';
import { FlashMessage } from '~/ui/kit/flash-message';
import { ContentLink } from '~/ui/kit/link';
import { Picture } from '~/ui/kit/picture';
import { EmptyState, Spinner } from '~/ui/kit/status';
import { useNewsFeed } from './use-news-feed';
import './news-feed-panel.css';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    'news-feed-panel': object;
  }
}

export default function NewsFeedPanel({ onClose }: DialogProps<'news-feed-panel'>): ReactNode {
  const { items, status, hasMore, loadMore } = useNewsFeed();
  const { t } = useTranslation();
  const { newsFeedKey } = useShell().newsroom;
  const [firstAdded, setFirstAdded] = useState<number>();
  const newest = items[0]?.id;
  useEffect(() => {
    if (newest !== undefined) writeStored(newsFeedKey, newest);
  }, [newsFeedKey, newest]);

  const showMore = (): void => {
    setFirstAdded(items.length);
    loadMore();
  };

  return (
    <Dialog title={t('newsFeed.title')} variant="panel" onClose={onClose}>
      <div className="stack">
        {items.length > 0 && (
          <ul className="news-entries">
            {items.map((item, index) => (
              <NewsEntry key={item.id} item={item} takesFocus={index === firstAdded} />
            ))}
          </ul>
        )}
        {items.length === 0 && status === 'pending' && <Spinner />}
        {items.length === 0 && status === 'success' && <EmptyState icon={<Newspaper />} title={t('newsFeed.empty')} />}
        {status === 'error' && <FlashMessage type="error">{t('newsFeed.failed')}</FlashMessage>}
        {(hasMore || status === 'error') && (
          <Button variant="secondary" busy={status === 'pending'} onClick={showMore}>
            {status === 'error' ? t('common.retry') : t('newsFeed.more')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function NewsEntry({ item, takesFocus }: { readonly item: ShownNewsItem; readonly takesFocus: boolean }): ReactNode {
  const { t } = useTranslation();
  const { title, text, image, link, publicationDate } = item;
  const entry = useRef<HTMLLIElement>(null);
  // Reading goes on with what was added, not at the button beneath it.
  useEffect(() => {
    if (takesFocus) entry.current?.focus();
  }, [takesFocus]);

  return (
    <li ref={entry} className="news-entry" tabIndex={-1}>
      <div className="news-entry__text">
        <p className="news-entry__date">
          <PublicationDate date={publicationDate} />
        </p>
        <h3>{title}</h3>
        <p className="muted small">{text}</p>
        {link && (
          <ContentLink link={link} className="news-entry__link">
            {link.text || t('newsFeed.read')} <ArrowRight size={16} />
          </ContentLink>
        )}
      </div>
      {image && <Picture image={image} preset="lightboxThumb" />}
    </li>
  );
}
