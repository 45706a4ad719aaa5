import { may, reaches, worksOn, type Actor } from '../../access/actor';
import { linksOf } from '../../content/checks/check-links';
import type { StagedPage } from '../../content/import/snapshot';
import { WHOLE_DAY } from '../../content/pages/embargo';
import { mention } from '../../content/pages/mentions';
import type { PageDocument, PageFacts, PageKind } from '../../content/pages/page';
import type { Sites } from '../../content/sites';
import { timestamp } from '../../shared/clock';
import { fingerprint } from '../../shared/fingerprint';
import { fold } from '../../shared/fold';
import { languagesOf, mapLocalized, type Language } from '../../shared/language';
import { localTimeOf } from '../../shared/local-time';
import type { Paged } from '../../shared/paging';
import { fail, ok, type Result } from '../../shared/result';
import { tidyLine } from '../../shared/typed-text';
import { siteById, type Network } from '../../sites/network';
import { slugOf } from '../../translation/free-slug';
import { hasOwnSlug } from '../../translation/segments';
import { changeDraft, noteEdit, writeDrafts, type DraftPorts } from '../drafts/change-draft';
import { changeAtFreeAddress } from '../drafts/free-address';
import { sourceLanguageOf } from '../edition';
import { makeChange, type Note } from '../make-change';
import { menuPageIdsOf, parentIdsOf } from '../neighbourhood';
import type { Obstacle } from '../publishing-store';
import { closeRequests } from '../reviews/findings';
import type { PageOutline } from './page-outlines';
import { treeRowsOf, type TreeQuery, type TreeRow } from './tree-rows';
import { visibleOutlines } from './visible-outlines';

export type KeepingRefusal = Obstacle | 'forbidden' | 'has-children' | 'invalid';

export interface NewPage {
  readonly kind: 'content' | 'story' | 'mediaRelease';
  readonly siteId: string;
  readonly parentId?: string;
  readonly language: Language;
  readonly title: string;
}

/** What points at a page. */
export interface PageUses {
  readonly pages: readonly PageOutline[];
  readonly records: readonly ('navigation' | 'news' | 'redirects')[];
}

/** The pages of a site as a whole: finding, making and deleting them. */
export interface PageKeeping {
  list(actor: Actor, query: TreeQuery): Promise<Result<Paged<TreeRow>, 'forbidden'>>;
  /** Both resolve with the new page's id. */
  create(actor: Actor, page: NewPage, network: Network): Promise<Result<string, KeepingRefusal>>;
  copy(actor: Actor, pageId: string, title: string): Promise<Result<string, KeepingRefusal>>;
  usesOf(actor: Actor, pageId: string): Promise<Result<PageUses, 'forbidden'>>;
  /** Takes it off the site, which only a publisher may. What links to it keeps its link for when it is back. */
  bin(actor: Actor, pageId: string): Promise<Result<void, KeepingRefusal>>;
  /** It comes back as a draft. */
  restore(actor: Actor, pageId: string): Promise<Result<void, KeepingRefusal>>;
}

const ID_PREFIXES = { content: 'page', system: 'page', story: 'story', mediaRelease: 'release' } as const;
const titleFrom = (typed: string): string => tidyLine(typed).normalize('NFC');

export function createPageKeeping(
  ports: DraftPorts & { readonly sites: Pick<Sites, 'tree'> },
  timeZone: string,
): PageKeeping {
  const { publishingStore: store, pageOutlines, schedule } = ports;

  /** It names the page's folder in an export, so it is readable. */
  function newId(kind: PageFacts['kind'], title: string): string {
    const words = fold(title).match(/[a-z\d]+/g) ?? [];
    return [
      ID_PREFIXES[kind],
      ...words.slice(0, 4).map((word) => word.slice(0, 20)),
      fingerprint(ports.ids.next()).slice(-6),
    ].join('-');
  }

  async function add(
    actor: Actor,
    draft: PageDocument,
    action: string,
    note: Note,
  ): Promise<Result<string, KeepingRefusal>> {
    const { id, siteId } = draft.facts;
    const languages = languagesOf(draft.texts);
    if (!reaches(actor, siteId, languages)) return fail('forbidden');
    const stored = await changeAtFreeAddress(undefined, draft, languages, ports);
    if (!stored.ok) return stored;
    await noteEdit(actor, id, ports);
    note({ action, subject: id });
    return ok(id);
  }

  function kindOf({ kind, parentId }: NewPage): PageKind {
    const publicationDate = localTimeOf(timestamp(ports.clock), timeZone).slice(0, 10) + WHOLE_DAY;
    if (kind === 'content') return { kind, pageType: 'Content', parentId };
    return kind === 'story'
      ? { kind, publicationDate, contactIds: [], productSlugs: [] }
      : { kind, publicationDate, adhoc: false };
  }

  const withWholePage = (
    actor: Actor,
    pageId: string,
    work: (page: StagedPage, note: Note) => Promise<Result<unknown, KeepingRefusal>>,
  ) =>
    writeDrafts<void, KeepingRefusal>(actor, ports, async (note) => {
      const page = await store.page(pageId);
      if (!page) return fail('page-gone');
      if (!reaches(actor, page.draft.facts.siteId, languagesOf(page.draft.texts))) return fail('forbidden');
      const outcome = await work(page, note);
      if (outcome.ok) await noteEdit(actor, pageId, ports);
      return outcome.ok ? ok() : outcome;
    });

  async function hasChildren(pageId: string): Promise<boolean> {
    const pages = await store.pages(await store.mentioning([mention('parent', pageId)]));
    return pages.some(
      ({ draft, published }) =>
        !draft.facts.isBinned && [draft, published ?? draft].flatMap(parentIdsOf).includes(pageId),
    );
  }

  return {
    list: async (actor, query) =>
      may(actor, 'edit-content') && worksOn(actor, query.siteId)
        ? ok(await treeRowsOf(query, pageOutlines))
        : fail('forbidden'),

    create: (actor, wanted, network) =>
      writeDrafts<string, KeepingRefusal>(actor, ports, async (note) => {
        const { kind, language } = wanted;
        const title = titleFrom(wanted.title);
        const site = kind === 'content' ? siteById(network, wanted.siteId) : network.main;
        if (title === '' || !site?.locales.some((locale) => locale.language === language)) return fail('invalid');
        const facts: PageFacts = {
          ...kindOf(wanted),
          id: newId(kind, title),
          siteId: site.id,
          countries: [],
          protection: { kind: 'none' },
          theme: 'Default',
          hideSideButtons: false,
          translationSourceLanguage: language,
          translationTargetLanguages: [],
        };
        return add(
          actor,
          { facts, texts: { [language]: { title, slug: slugOf(title) || facts.id, blocks: [] } } },
          'create page',
          note,
        );
      }),

    copy: (actor, pageId, typedTitle) =>
      writeDrafts<string, KeepingRefusal>(actor, ports, async (note) => {
        const [page, title] = [await store.page(pageId), titleFrom(typedTitle)];
        if (!page || page.draft.facts.isBinned) return fail('page-gone');
        const { facts, texts } = page.draft;
        if (title === '' || facts.kind === 'system') return fail('invalid');
        const copied = mapLocalized(texts, (text, language) => {
          if (language !== sourceLanguageOf(page)) return text;
          return { ...text, title, slug: (hasOwnSlug(facts, text) && slugOf(title)) || text.slug };
        });
        return add(actor, { facts: { ...facts, id: newId(facts.kind, title) }, texts: copied }, 'copy page', note);
      }),

    async usesOf(actor, pageId) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      const linking = await pageOutlines.byIds(await store.mentioning([mention('page', pageId)]));
      const records = { ...(await store.records()), pages: [] };
      const kinds = linksOf(records).flatMap(({ subject, link }) =>
        link.kind === 'page' && link.pageId === pageId ? subject.kind : [],
      );
      if (menuPageIdsOf(records).includes(pageId)) kinds.push('navigation');
      return ok({
        pages: (await visibleOutlines(actor, linking, ports.sites)).filter(
          ({ id, facts }) => id !== pageId && !facts.isBinned,
        ),
        records: (['navigation', 'news', 'redirects'] as const).filter((kind) => kinds.includes(kind)),
      });
    },

    bin: (actor, pageId) =>
      withWholePage(actor, pageId, async ({ draft, published }, note) => {
        const due = (await schedule.list()).filter((change) => change.pageId === pageId);
        if ((published || due.length > 0) && !may(actor, 'publish')) return fail('forbidden');
        if (await hasChildren(pageId)) return fail('has-children');
        const editions = mapLocalized(published?.texts ?? {}, () => null);
        const taken = await makeChange({ pageId, action: 'unpublish', editions, author: actor.name }, ports, note);
        if (!taken.ok) return taken;

        for (const { id } of due) await schedule.remove(id);
        await closeRequests(pageId, languagesOf(draft.texts), ports.pageNotes);
        note({ action: 'delete page', subject: pageId });
        return changeDraft({ draft }, { ...draft, facts: { ...draft.facts, isBinned: true } }, ports);
      }),

    restore: (actor, pageId) =>
      withWholePage(actor, pageId, async (page, note) => {
        const { isBinned, ...facts } = page.draft.facts;
        if (!isBinned) return ok();
        const outcome = await changeAtFreeAddress(page, { ...page.draft, facts }, languagesOf(page.draft.texts), ports);
        if (outcome.ok) note({ action: 'restore page', subject: pageId });
        return outcome;
      }),
  };
}
