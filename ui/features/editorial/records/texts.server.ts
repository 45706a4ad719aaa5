import { data } from 'react-router';
import { fold } from '~/domain/shared/fold';
import { inListOrder, isLanguage, type Language } from '~/domain/shared/language';
import { listQueryOf, LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { offeredLanguages } from '~/domain/sites/network';
import { isForStaff, type TextEntry } from '~/domain/translation/interface-texts/own-texts';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer, Reply } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { languageNamesFor } from '../names.server';

export interface TextsPage {
  readonly list: Paged<TextEntry>;
  readonly filter: { readonly text: string; readonly language: Language; readonly only: string };
  readonly languages: readonly Option[];
}

export async function loadTexts({ context, url }: RequestArguments): Promise<TextsPage> {
  const { services, actor, visit } = scopeOf(context);
  const { language: asked, only = '' } = Object.fromEntries(url.searchParams);
  const language = isLanguage(asked) ? asked : visit.locale.language;
  const { text, page } = listQueryOf(url.searchParams, [], { sort: '', isDescending: false });
  const isWanted = ({ given, own }: TextEntry): boolean =>
    only === 'own' ? own !== undefined : only !== 'missing' || (own ?? given) === undefined;
  const entries = orRefuse(await services.ownTexts.list(actor, language)).filter(
    (entry) => !isForStaff(entry) && isWanted(entry) && fold(Object.values(entry).join(' ')).includes(fold(text)),
  );
  const names = languageNamesFor(visit);
  return {
    list: pageOf(entries, page, LIST_PAGE_SIZE),
    filter: { text, language, only },
    languages: inListOrder(offeredLanguages(visit.network)).map((value) => ({ value, label: names[value] ?? value })),
  };
}

export async function changeText({ context, request }: PageArguments): Promise<Answer> {
  const { services, actor, t } = scopeOf(context);
  const { key = '', language, seen = '', text = '' } = await readForm(request);
  if (!isLanguage(language)) throw data(null, refusedWith('notFound'));
  // A browser posts a line break as CRLF.
  const outcome = await services.ownTexts.reword(actor, { key, language, text, seen: seen.replaceAll('\r\n', '\n') });
  if (outcome.ok) return done(t('staff.media.saved'));
  if (outcome.error === 'forbidden') throw data(null, refusedWith(outcome.error));
  const { code, reason } = outcome.error;
  if (code === 'notFound') throw data(null, refusedWith(code));
  const problem =
    code === 'conflict'
      ? {
          title: t('staff.pages.refusals.conflict'),
          reason: reason && t('staff.site.texts.nowReads', { text: reason }),
        }
      : { title: t('staff.site.faulty'), reason };
  return data<Reply>({ problem }, refusedWith(code));
}
