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
  const entry =
    isLanguage(language) && orRefuse(await services.ownTexts.list(actor, language)).find((one) => one.key === key);
  if (!entry) throw data(null, refusedWith('notFound'));
  if ((entry.own ?? '') !== seen.replaceAll('\r\n', '\n')) {
    return data<Reply>(
      { problem: { title: t('staff.pages.refusals.conflict'), reason: entry.own } },
      refusedWith('conflict'),
    );
  }

  const edit = { key, language, text: text === entry.given ? undefined : text, place: { file: key } };
  const [flaw] = orRefuse(await services.ownTexts.save(actor, [edit], { subject: key })).errors;
  return flaw
    ? data<Reply>({ problem: { title: t('staff.site.faulty'), reason: flaw.cause } }, refusedWith('invalid'))
    : done(t('staff.media.saved'));
}
