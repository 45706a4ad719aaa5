import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Elsewhere } from '~/ui/features/editorial/editing.server';
import { ElsewhereScreen } from '~/ui/features/editorial/elsewhere-screen';
import { TreeScreen } from '~/ui/features/editorial/tree/tree-screen';
import { loadTree, type TreePage } from '~/ui/features/editorial/tree/tree.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/pages';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('edit-content')];

export async function loader(args: Route.LoaderArgs): Promise<TreePage | Elsewhere> {
  return loadTree(args);
}

export default function Pages({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if ('isElsewhere' in loaderData) return <ElsewhereScreen title={t('editor.sections.pages')} url={loaderData.url} />;
  return <TreeScreen {...loaderData} />;
}
