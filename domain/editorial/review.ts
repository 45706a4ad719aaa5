import { referencesOf } from '~/domain/content/blocks/map-blocks';
import { anyTokens } from '~/domain/content/checks/check-flaw';
import type { ContentPort } from '~/domain/content/content-port';
import { isOpenPage } from '~/domain/content/files/file-offers';
import type { Embargo } from '~/domain/content/pages/embargo';
import { mention } from '~/domain/content/pages/mentions';
import type { PageDocument, PageSummary } from '~/domain/content/pages/page';
import { buildPageTree, type PageTree } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import { canonicalJson } from '~/domain/shared/canonical-json';
import type { Timestamp } from '~/domain/shared/clock';
import { inLanguage, languagesOf, mapLocalized, type Language, type Localized } from '~/domain/shared/language';
import type { Link } from '~/domain/sites/addresses/link';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { siteById } from '~/domain/sites/network';
import { distinctLinks, type BrokenLink, type CheckLinks } from './link-check';
import type { Plan } from './plan-change';
import type { PageChange, PublishingStore, Revision } from './publishing-store';

/** What an editor should know before confirming a change. Pages are named by their titles. */
export interface Consequences {
  readonly brokenLinks: readonly BrokenLink[];
  /** The paths that will redirect. */
  readonly redirects: readonly string[];
  /** The pages beneath it that go off the site with it. */
  readonly hiddenPages: readonly string[];
  /** The published pages that link to one that goes. */
  readonly linkingPages: readonly string[];
  readonly changesSharedFacts: boolean;
  /** No visitor can reach it until its parent is published. */
  readonly lacksParent: boolean;
  /** It is guarded now, and would no longer be. */
  readonly opensPage: boolean;
  /** Its date, if that has not come. */
  readonly embargoedUntil?: Timestamp;
}

/** What the visitors of one language will get. */
export interface Outcome {
  readonly language: Language;
  /** In another language where the page falls back to one. Absent if the page goes off the site. */
  readonly shown?: { readonly language: Language; readonly title: string };
  /** Without the page, the product's own screen stays at the address. */
  readonly showsBuiltInPage?: boolean;
  /** When going back: until when that version was on the site. */
  readonly replacedAt?: Timestamp;
}

/** Leaves out the languages that the page's site is not offered in: no visitor sees those. */
export function outcomesOf(
  { action, editions }: PageChange,
  { page, published }: Plan,
  history: Localized<Revision>,
  { network }: Visit,
): Outcome[] {
  const { facts } = page.draft;
  const headings = mapLocalized(published?.texts ?? {}, ({ title }, language) => ({ language, title }));
  const locales = siteById(network, facts.siteId)?.locales ?? [];
  return languagesOf(editions)
    .filter((language) => locales.some((locale) => locale.language === language))
    .map((language) => ({
      language,
      shown: inLanguage(headings, { ...network.main.defaultLocale, language }),
      showsBuiltInPage: facts.kind === 'system' && !published ? true : undefined,
      replacedAt: action === 'rollback' && editions[language] ? history[language]?.madeAt : undefined,
    }));
}

export interface ReviewSources {
  readonly contentSource: Pick<ContentPort, 'pages'>;
  readonly publishingStore: PublishingStore;
  readonly checkLinks: CheckLinks;
  readonly embargo: Embargo;
}

/** The whole site after the change. A plan knows only the page's neighbourhood, and links lead anywhere. */
async function siteAfter({ pageId, after, trees }: Plan, { contentSource }: ReviewSources): Promise<PageTree> {
  const others = (await contentSource.pages('PUBLISHED')).filter(({ id }) => id !== pageId);
  return buildPageTree(
    [...others, ...trees.after.pages.filter(({ id }) => id === pageId)],
    anyTokens(after.system),
    after.fallbackLanguage,
  );
}

async function idsLinkingTo(pageIds: readonly string[], { publishingStore: store }: ReviewSources): Promise<string[]> {
  const candidates = await store.pages(await store.mentioning(pageIds.map((id) => mention('page', id))));
  const links = ({ texts }: PageDocument): readonly Link[] =>
    referencesOf(Object.values(texts).flatMap(({ blocks }) => blocks)).links;
  return candidates
    .flatMap(({ published }) => published ?? [])
    .filter((page) => links(page).some((link) => link.kind === 'page' && pageIds.includes(link.pageId)))
    .map(({ facts }) => facts.id);
}

export async function consequencesOf(
  { editions }: PageChange,
  plan: Plan,
  visit: Visit,
  sources: ReviewSources,
): Promise<Consequences> {
  const { checkLinks, embargo } = sources;
  const tree = await siteAfter(plan, sources);
  const { pageId, page, published, trees } = plan;
  const site = siteById(visit.network, page.draft.facts.siteId) ?? visit.site;
  const brokenIn = (language: Language): Promise<BrokenLink[]> =>
    checkLinks(editions[language]?.text.blocks ?? [], {
      ...visit,
      site,
      locale: nearestLocale(visit.network, site, language),
      tree,
      stage: 'PUBLISHED',
    });
  const titlesOf = (pages: readonly (PageSummary | undefined)[]): string[] =>
    [...new Set(pages)].flatMap((summary) => inLanguage(summary?.headings ?? {}, visit.locale)?.title ?? []);

  const goneIds = plan.affectedIds.filter((id) => trees.before.byId(id) && !trees.after.byId(id));
  const linking = (await idsLinkingTo(goneIds, sources)).map((id) => tree.byId(id));
  return {
    brokenLinks: distinctLinks((await Promise.all(languagesOf(editions).map(brokenIn))).flat()),
    redirects: plan.addedRedirects.map(({ previousUrl }) => previousUrl),
    hiddenPages: titlesOf(goneIds.filter((id) => id !== pageId).map((id) => trees.before.byId(id))),
    linkingPages: titlesOf(linking),
    changesSharedFacts: Boolean(
      published && page.published && canonicalJson(published.facts) !== canonicalJson(page.published.facts),
    ),
    lacksParent: published !== undefined && !trees.after.byId(pageId),
    opensPage:
      trees.before.byId(pageId) !== undefined && !isOpenPage(pageId, trees.before) && isOpenPage(pageId, trees.after),
    embargoedUntil: published && embargo(published.facts),
  };
}
