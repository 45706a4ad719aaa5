import { NEWS_FEED_API } from '~/domain/newsroom/addresses';
import type { ShownNews } from '~/domain/newsroom/news-feed';
import type { ShellData } from '~/ui/frame/shell-data';

export async function fetchNews(
  { site, urlCode }: ShellData,
  after?: string,
  signal?: AbortSignal,
): Promise<ShownNews> {
  const query = new URLSearchParams({ site: site.id, locale: urlCode, ...(after && { after }) });
  const response = await fetch(`${NEWS_FEED_API}?${query.toString()}`, { signal, priority: 'low' });
  if (!response.ok) throw new Error(`Expected 200, received ${response.status}`);
  return (await response.json()) as ShownNews;
}
