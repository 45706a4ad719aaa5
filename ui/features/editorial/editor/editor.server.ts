import { data } from 'react-router';
import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import { isLanguage } from '~/domain/shared/language';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { orRefuse } from '~/ui/staff/access.server';
import { elsewhere, loadFormNames, type Elsewhere, type FormNames } from '../editing.server';

export interface EditorPage extends FormNames {
  readonly page: OpenPage;
}

export async function loadEditor(args: RequestArguments, pageId: string): Promise<EditorPage | Elsewhere> {
  const { services, actor, visit } = scopeOf(args.context);
  if (!services.editing) return elsewhere(args, pageId);
  const asked = args.url.searchParams.get('language');
  const opened = await services.editing.drafts.open(actor, pageId, isLanguage(asked) ? asked : undefined, visit);
  if (!opened.ok && opened.error === 'page-gone') throw data(null, refusedWith('notFound'));
  return { ...(await loadFormNames(args)), page: orRefuse(opened) };
}
