import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SideButton } from '~/ui/frame/side-button';
import { opens } from '~/ui/kit/dialogs';
import { NEWS_FEED_BUTTON } from './news-feed.script';

export function NewsFeedButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <SideButton
      id={NEWS_FEED_BUTTON}
      label={t('newsFeed.title')}
      markedLabel={t('newsFeed.unread')}
      icon={<Newspaper />}
      {...opens('news-feed-panel', {})}
    />
  );
}
