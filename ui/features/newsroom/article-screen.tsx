import type { ReactNode } from 'react';
import { ContentScreen } from '../content/content-screen';
import type { ArticlePage } from './load-article.server';
import { ReleaseScreen } from './release-screen';
import { StoryScreen } from './story-screen';

export function ArticleScreen({ page }: { readonly page: ArticlePage }): ReactNode {
  const { article, body } = page;
  if (!article || !body) return <ContentScreen page={page} />;
  return article.kind === 'story' ? (
    <StoryScreen key={article.id} story={article} body={body} />
  ) : (
    <ReleaseScreen release={article} body={body} />
  );
}
