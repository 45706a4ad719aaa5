import { useEffect, useState } from 'react';
import type { ShownNews, ShownNewsItem } from '~/domain/newsroom/news-feed';
import { useShell } from '~/ui/frame/document-data';
import { fetchNews } from './fetch-news';

export interface NewsFeedState {
  readonly items: readonly ShownNewsItem[];
  readonly status: 'pending' | 'success' | 'error';
  readonly hasMore: boolean;
  /** Asks for the next page, or again for the one that failed. */
  readonly loadMore: () => void;
}

export function useNewsFeed(): NewsFeedState {
  const shell = useShell();
  const [pages, setPages] = useState<readonly ShownNews[]>([]);
  const [status, setStatus] = useState<NewsFeedState['status']>('pending');
  const last = pages.at(-1);
  const after = last?.endCursor;

  useEffect(() => {
    if (status !== 'pending') return undefined;
    const request = new AbortController();
    fetchNews(shell, after, request.signal).then(
      (page) => {
        setPages((earlier) => [...earlier, page]);
        return setStatus('success');
      },
      () => request.signal.aborted || setStatus('error'),
    );
    return () => request.abort();
  }, [status, after, shell]);

  return {
    items: pages.flatMap((page) => page.items),
    status,
    hasMore: last?.hasNextPage ?? false,
    loadMore: () => setStatus('pending'),
  };
}
