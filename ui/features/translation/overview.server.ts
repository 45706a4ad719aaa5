import { data } from 'react-router';
import { inListOrder, type Language } from '~/domain/shared/language';
import { STATUSES, type PageTranslation, type Status } from '~/domain/translation/page-translation';
import { readFormData, textsOf } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { languageNames, type LanguageNames } from './language-names.server';

export interface Overview {
  /** Those with a language in the chosen status, or all that have target languages. Unfinished ones come first. */
  readonly pages: readonly PageTranslation[];
  readonly status?: Status;
  /** How many of the pages' languages are in each status. */
  readonly counts: readonly { readonly status: Status; readonly count: number }[];
  readonly languages: readonly Language[];
  readonly names: LanguageNames;
  readonly isReadOnly: boolean;
}

export async function loadOverview({ context, url }: RequestArguments): Promise<Overview> {
  const { services, visit } = scopeOf(context);
  const all = await services.translationRounds.describe();
  const targets = all.flatMap(({ targetLanguages }) => targetLanguages);
  const isDone = ({ state }: PageTranslation): number => Number(state === 'Translated');
  const chosen = STATUSES.find((status) => status === url.searchParams.get('status'));
  return {
    pages: all
      .filter(({ targetLanguages }) => targetLanguages.some(({ status }) => status === (chosen ?? status)))
      .toSorted((a, b) => isDone(a) - isDone(b) || a.title.localeCompare(b.title, visit.locale.language)),
    status: chosen,
    counts: STATUSES.map((status) => ({ status, count: targets.filter((target) => target.status === status).length })),
    languages: inListOrder(targets.map(({ language }) => language)),
    names: languageNames(context),
    isReadOnly: services.contentOwner === 'adapter',
  };
}

/** Starting and resetting need a choice of pages; refreshing without one covers them all. */
export async function changeRounds(args: PageArguments): Promise<void> {
  const form = await readFormData(args.request);
  const intent = form.get('intent');
  if (intent !== 'start' && intent !== 'reset' && intent !== 'refresh')
    throw data('Unknown intent.', refusedWith('faulty'));
  const pageIds = textsOf(form, 'page');
  const isEveryPage = intent === 'refresh' && pageIds.length === 0;
  const { services, actor } = scopeOf(args.context);
  const moved = await services.translationRounds[intent](actor, isEveryPage ? undefined : pageIds);
  if (!moved.ok) throw data(moved.error, refusedWith(moved.error));
}
