import { worksOn } from '~/domain/access/actor';
import type { ContentPort } from '~/domain/content/content-port';
import { chooseHomePage } from '~/domain/content/pages/find-page';
import type { PageSummary, Stage } from '~/domain/content/pages/page';
import type { PageTree } from '~/domain/content/pages/page-tree';
import type { Pages } from '~/domain/content/pages/pages';
import type { Sites } from '~/domain/content/sites';
import type { Visit } from '~/domain/content/visit';
import { bestLanguage, inLanguage, languagesOf } from '~/domain/shared/language';
import { parseAddress, placeOn, urlAt } from '~/domain/sites/addresses/address';
import { readWrittenAddress } from '~/domain/sites/addresses/path';
import { ALL_COUNTRIES } from '~/domain/sites/country';
import type { Locale } from '~/domain/sites/locale';
import { siteById } from '~/domain/sites/network';
import type { PublicationState } from './edition';
import type { BrokenLink, CheckLinks } from './link-check';
import { outlineOf, type MarksOf, type OutlineGroup } from './outline';
import { closestLocale, isPreviewable, localesShowing, previewPath } from './preview';
import type { LanguageStatus, PublicationStatus, ScheduleEntry } from './publication-status';

/** Whatever is missing or unknown gives way to the nearest thing that exists. */
export interface WorkspaceChoice {
  readonly stage: Stage;
  readonly siteId?: string;
  readonly pageId?: string;
  /** In place of site and page: the absolute address of a link followed in the preview. */
  readonly address?: string;
  readonly language?: string;
  readonly country?: string;
}

export interface WorkspacePage {
  readonly id: string;
  readonly title: string;
  readonly state?: PublicationState;
  /** Changes with either stage. */
  readonly version: string;
  /** In the draft of the language previewed. */
  readonly brokenLinks: readonly BrokenLink[];
  /** Absent where the content service does the publishing. */
  readonly publication?: {
    readonly languages: readonly LanguageStatus[];
    readonly scheduled: readonly ScheduleEntry[];
  };
}

export interface WorkspaceView {
  readonly siteId: string;
  readonly outline: readonly OutlineGroup[];
  readonly locale: Locale;
  readonly locales: readonly Locale[];
  readonly publicUrl: string;
  /** Absent if the page is not there in the stage chosen. */
  readonly previewPath?: string;
  /** Absent for an address that is no page, such as a product's. */
  readonly page?: WorkspacePage;
}

export type OpenWorkspace = (choice: WorkspaceChoice, editorsVisit: Visit) => Promise<WorkspaceView>;

interface WorkspaceSources {
  readonly sites: Sites;
  readonly pages: Pages;
  readonly content: ContentPort;
  readonly checkLinks: CheckLinks;
  readonly publicationStatus: PublicationStatus | undefined;
}

export function createWorkspace(sources: WorkspaceSources): OpenWorkspace {
  const { sites, pages, content, checkLinks, publicationStatus: status } = sources;

  async function marksFor(
    drafts: PageTree,
    published: PageTree,
    scheduled: readonly ScheduleEntry[],
  ): Promise<MarksOf> {
    const changedIds = new Set(status ? await status.changedPageIds() : editedSincePublication(drafts, published));
    return ({ id, isPublished }) => {
      const state = changedIds.has(id) ? 'changed' : 'published';
      return { state: isPublished ? state : 'unpublished', isScheduled: scheduled.some(({ pageId }) => pageId === id) };
    };
  }

  async function brokenLinksOf(page: PageSummary, visit: Visit): Promise<BrokenLink[]> {
    const language = bestLanguage(page.headings, visit.locale) ?? visit.locale.fallbackLanguage;
    return checkLinks((await content.blocks(page.id, language, 'DRAFT')) ?? [], visit);
  }

  return async (choice, editorsVisit) => {
    const { staff = {} } = editorsVisit;
    const [drafts, published, scheduled] = await Promise.all([
      sites.tree('DRAFT', staff),
      sites.tree('PUBLISHED', staff),
      status?.scheduled() ?? [],
    ]);
    const editing: Visit = { ...editorsVisit, tree: drafts, stage: 'DRAFT', isPreview: true, nextRelease: false };
    const { network } = editing;
    const own = <Place extends { readonly siteId?: string }>(place: Place | undefined): Place | undefined =>
      place?.siteId === undefined || worksOn(staff, place.siteId) ? place : undefined;
    const linked = choice.address === undefined ? undefined : visitAt(choice.address, editing);
    const followed = linked && worksOn(staff, linked.site.id) ? linked : undefined;
    const named = own(followed ? (await pages.locate(followed))?.page : drafts.byId(choice.pageId ?? ''));
    const siteId = named?.siteId ?? own(choice)?.siteId ?? staff.siteIds?.[0];
    const site = followed?.site ?? siteById(network, siteId ?? '') ?? network.main;

    const home = placeOn(network, site, editorsVisit);
    const overview: Visit = { ...editing, site, locale: { ...home.locale, country: ALL_COUNTRIES } };
    const [menus, marksOf] = await Promise.all([pages.menus(overview), marksFor(drafts, published, scheduled)]);
    const homeItems = menus?.header.homeItems ?? [];
    const page = followed ? named : (named ?? own(chooseHomePage(overview, homeItems)));

    const locales = page ? localesShowing(page, overview, homeItems) : site.locales;
    const showing = closestLocale(locales, { ...home.locale, ...followed?.locale, ...localeChoiceOf(choice) });
    const place = { site, locale: showing ?? home.locale };
    const segmentsIn = (tree: PageTree): readonly string[] | undefined => {
      const staged = page && tree.byId(page.id);
      return page ? staged && tree.pathOf(staged, place.locale.language) : followed?.segments;
    };
    const segments = showing && segmentsIn(choice.stage === 'DRAFT' ? drafts : published);

    return {
      siteId: site.id,
      outline: outlineOf(overview, menus, marksOf),
      locale: place.locale,
      locales,
      publicUrl: urlAt(place, segments ?? segmentsIn(drafts)),
      previewPath: segments && previewPath(network, place, segments, choice.stage),
      page: page && {
        id: page.id,
        title: inLanguage(page.headings, home.locale)?.title ?? page.id,
        state: marksOf(page).state,
        version: `${page.updatedAt} ${published.byId(page.id)?.updatedAt}`,
        brokenLinks: await brokenLinksOf(page, { ...editing, ...place, tree: published, stage: 'PUBLISHED' }),
        publication: status && {
          languages: await status.languages(page.id),
          scheduled: scheduled.filter(({ pageId }) => pageId === page.id),
        },
      },
    };
  };
}

function localeChoiceOf({ language, country }: WorkspaceChoice): Pick<WorkspaceChoice, 'language' | 'country'> {
  return { ...(language && { language }), ...(country && { country }) };
}

function visitAt(address: string, from: Visit): Visit | undefined {
  if (!URL.canParse(address) || !isPreviewable(new URL(address), from.site.portalSegment)) return undefined;
  const { hostname, pathname } = new URL(address);
  const { site, locale, segments } = parseAddress(from.network, hostname, readWrittenAddress(pathname).segments);
  return { ...from, site, locale: locale ?? site.defaultLocale, segments };
}

/** Asking a content service for every text in both stages would cost too much, so its dates decide. */
function editedSincePublication(drafts: PageTree, published: PageTree): string[] {
  return drafts.pages
    .filter(({ id, updatedAt, headings }) => {
      const live = published.byId(id);
      return live && (updatedAt > live.updatedAt || languagesOf(headings).some((language) => !live.headings[language]));
    })
    .map(({ id }) => id);
}
