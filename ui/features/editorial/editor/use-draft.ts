import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import type { WorkingCopy } from '~/domain/editorial/drafts/working-copy';
import { fail, ok, type Result } from '~/domain/shared/result';
import { useCall, type Refusal } from '../api/use-call';
import { useAutosave } from '../typing/use-autosave';
import { useTyping, type Typing } from '../typing/use-typing';

export type WrittenPage = OpenPage & { readonly copy: WorkingCopy };
export type Draft = Typing<WorkingCopy, WrittenPage, Refusal>;

export const isWritten = (page: OpenPage): page is WrittenPage => page.copy !== undefined;

function written(answer: Result<OpenPage, Refusal>): Result<WrittenPage, Refusal> {
  if (!answer.ok) return answer;
  return isWritten(answer.value) ? ok(answer.value) : fail('page-gone');
}

export function useDraft(page: WrittenPage): Draft {
  const call = useCall();
  const { pageId, language } = page;
  const draft = useTyping<WorkingCopy, WrittenPage, Refusal>(['page', pageId, language], page, {
    load: async () => written(await call('attend', { pageId, language })),
    save: async (seen, copy) => written(await call('save', { pageId, language, seen, copy })),
  });
  useAutosave(draft.session);
  return draft;
}
