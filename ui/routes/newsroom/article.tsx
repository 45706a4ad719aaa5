import type { ReactNode } from 'react';
import { submitToPage } from '~/ui/features/content/load-page.server';
import { ArticleScreen } from '~/ui/features/newsroom/article-screen';
import { loadArticle, type ArticlePage } from '~/ui/features/newsroom/load-article.server';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/article';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<ArticlePage> {
  return loadArticle(args);
}

export async function action(args: Route.ActionArgs): Promise<unknown> {
  return submitToPage(args);
}

export default function Article({ loaderData }: Route.ComponentProps): ReactNode {
  return <ArticleScreen page={loaderData} />;
}
