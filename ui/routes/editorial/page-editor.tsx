import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Elsewhere } from '~/ui/features/editorial/editing.server';
import { EditorScreen } from '~/ui/features/editorial/editor/editor-screen';
import { loadEditor, type EditorPage } from '~/ui/features/editorial/editor/editor.server';
import { ElsewhereScreen } from '~/ui/features/editorial/elsewhere-screen';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/page-editor';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('edit-content')];

export async function loader(args: Route.LoaderArgs): Promise<EditorPage | Elsewhere> {
  return loadEditor(args, args.params.pageId);
}

export default function PageEditor({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if ('isElsewhere' in loaderData) return <ElsewhereScreen title={t('editor.sections.pages')} url={loaderData.url} />;
  return <EditorScreen {...loaderData} />;
}
