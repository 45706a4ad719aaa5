import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Elsewhere } from '~/ui/features/editorial/editing.server';
import { ElsewhereScreen } from '~/ui/features/editorial/elsewhere-screen';
import { MediaScreen } from '~/ui/features/editorial/media/media-screen';
import { loadMedia, type MediaPage } from '~/ui/features/editorial/media/media.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/media';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('edit-content')];

export async function loader(args: Route.LoaderArgs): Promise<MediaPage | Elsewhere> {
  return loadMedia(args);
}

export default function Media({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if ('isElsewhere' in loaderData) return <ElsewhereScreen title={t('staff.media.title')} url={loaderData.url} />;
  return <MediaScreen {...loaderData} />;
}
