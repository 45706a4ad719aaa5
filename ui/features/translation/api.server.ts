import { may } from '~/domain/access/actor';
import { ok } from '~/domain/shared/result';
import { isCrossSite } from '~/ui/http/cross-site';
import { refusedWith, type RefusalCode } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { requireEditor } from '~/ui/staff/access.server';

export async function answerTranslationApi(
  args: PageArguments,
  { step, pageId }: { readonly step: string; readonly pageId: string },
): Promise<Response> {
  requireEditor(args);
  if (step !== 'state' && step !== 'start' && step !== 'reset') return refusal('notFound', 'There is no such step');
  // These change state on GET, to which a link on another site would carry the editor's cookie.
  if (isCrossSite(args.request.headers, args.url)) return refusal('forbidden', 'Cross-site requests are refused');

  const { services, actor } = scopeOf(args.context);
  const rounds = services.translationRounds;
  const pages =
    args.request.method === 'HEAD' && may(actor, 'translate')
      ? ok(await rounds.describe([pageId]))
      : await rounds[step === 'state' ? 'refresh' : step](actor, [pageId]);
  if (!pages.ok) return refusal(pages.error, 'Translations cannot be changed here');
  const [page] = pages.value;
  if (!page) return refusal('notFound', 'There is no such page');

  const targetLanguages = page.targetLanguages.map(({ id, language, translationState, exportedAt, importedAt }) => ({
    id,
    language,
    translationState,
    exportedAt: exportedAt ?? null,
    importedAt: importedAt ?? null,
  }));
  return Response.json({ ...(step !== 'state' && { sourceLanguage: page.sourceLanguage }), targetLanguages });
}

function refusal(code: RefusalCode, error: string): Response {
  return Response.json({ error }, refusedWith(code));
}
