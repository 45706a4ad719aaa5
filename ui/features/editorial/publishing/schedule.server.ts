import { worksOn } from '~/domain/access/actor';
import type { ScheduleEntry } from '~/domain/editorial/publication-status';
import { inLanguage, type Localized } from '~/domain/shared/language';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { hygraphUrlOf } from '~/ui/staff/access.server';
import { languageNamesFor } from '../names.server';
import { publishingOf } from './publication.server';

export interface ScheduleView {
  /** Absent when Hygraph does the publishing. */
  readonly entries?: readonly (ScheduleEntry & { readonly title: string })[];
  readonly languageNames: Localized<string>;
  readonly hygraphUrl?: string;
}

export async function loadSchedule(args: RequestArguments): Promise<ScheduleView> {
  const { services, visit, actor } = scopeOf(args.context);
  const [scheduled, drafts] = await Promise.all([
    services.publicationStatus?.scheduled(),
    services.sites.tree('DRAFT'),
  ]);
  const isOwn = ({ pageId }: ScheduleEntry): boolean => worksOn(actor, drafts.byId(pageId)?.siteId ?? '');
  return {
    entries: scheduled?.filter(isOwn).map((entry) => ({
      ...entry,
      title: inLanguage(drafts.byId(entry.pageId)?.headings ?? {}, visit.locale)?.title ?? entry.pageId,
    })),
    languageNames: languageNamesFor(visit),
    hygraphUrl: hygraphUrlOf(args),
  };
}

export async function cancelScheduled(args: PageArguments): Promise<{ readonly isCancelled: boolean }> {
  const { id = '' } = await readForm(args.request);
  return { isCancelled: (await publishingOf(args).cancel(scopeOf(args.context).actor, id)).ok };
}
