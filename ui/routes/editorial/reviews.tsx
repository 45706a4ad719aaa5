import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Elsewhere } from '~/ui/features/editorial/editing.server';
import { ElsewhereScreen } from '~/ui/features/editorial/elsewhere-screen';
import { ReviewsScreen } from '~/ui/features/editorial/reviews/reviews-screen';
import { loadReviews, type ReviewsPage } from '~/ui/features/editorial/reviews/reviews.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/reviews';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('edit-content')];

export async function loader(args: Route.LoaderArgs): Promise<ReviewsPage | Elsewhere> {
  return loadReviews(args);
}

export default function Reviews({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if ('isElsewhere' in loaderData) return <ElsewhereScreen title={t('staff.reviews.title')} url={loaderData.url} />;
  return <ReviewsScreen {...loaderData} />;
}
