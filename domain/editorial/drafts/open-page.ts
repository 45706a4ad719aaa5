import { reaches, type Actor } from '../../access/actor';
import type { ContentPort } from '../../content/content-port';
import { pageOwner } from '../../content/files/public-media';
import { idOf } from '../../content/import/import-entries';
import type { StagedPage } from '../../content/import/snapshot';
import { buildPageTree, isHomePage } from '../../content/pages/page-tree';
import type { Sites } from '../../content/sites';
import type { Visit } from '../../content/visit';
import { canonicalJson } from '../../shared/canonical-json';
import { SECOND, timestamp } from '../../shared/clock';
import { inListOrder, type Language, type Localized } from '../../shared/language';
import { nearestLocale } from '../../sites/choose-locale';
import { siteById } from '../../sites/network';
import { editionOf, sourceLanguageOf } from '../edition';
import { merge } from '../fields/merge';
import type { Complaints } from '../fields/read-fields';
import { closestLocale, localesShowing, previewPath } from '../preview';
import { createPublicationStatus, type LanguageStatus, type ScheduleEntry } from '../publication-status';
import type { DraftPorts } from './change-draft';
import { draftBranchesOf, summaryOfDraft } from './draft-branches';
import type { Attendee, Edit, Presence, ReviewRequest } from './editing-stores';
import { sourceViewOf, type SourceView } from './translating';
import { copyOf, shapeOf, type PageShape, type WorkingCopy } from './working-copy';

export interface PageAddress {
  readonly pageId: string;
  readonly language: Language;
}

/** A page in one language, as its editor shows it. */
export interface OpenPage extends PageAddress {
  readonly siteId: string;
  readonly shape: PageShape;
  /** In the source language. */
  readonly title: string;
  readonly isBinned: boolean;
  /** Absent until the language is started. */
  readonly copy?: WorkingCopy;
  /** Stands for exactly that copy. */
  readonly version: string;
  readonly complaints: Complaints;
  readonly mayEdit: boolean;
  readonly mayEditSettings: boolean;
  readonly lastEdit?: Edit;
  /** The other people who have the page open. */
  readonly others: readonly Attendee[];
  readonly statuses: readonly LanguageStatus[];
  readonly scheduled: readonly ScheduleEntry[];
  readonly requests: Localized<ReviewRequest>;
  /** Those that the site offers and the page lacks. */
  readonly missingLanguages: readonly Language[];
  /** Absent if no country shows the page in this language. */
  readonly previewPath?: string;
  readonly source?: SourceView;
}

export interface OpeningPorts extends DraftPorts {
  readonly presence: Presence;
  readonly sites: Pick<Sites, 'network'>;
  readonly content: Pick<ContentPort, 'navigation'>;
  /** Each site's secret path segment. */
  readonly tokens: Readonly<Record<string, string>>;
}

/** An open editor reports every few seconds, a hidden one about once a minute. */
const PRESENT_FOR_MS = 75 * SECOND;

/** The draft with whatever is unfinished laid over it. */
export async function workingCopyOf(
  page: StagedPage,
  language: Language,
  { pageNotes, signer }: DraftPorts,
): Promise<Pick<OpenPage, 'copy' | 'version' | 'complaints'>> {
  const edition = editionOf(page.draft, language);
  if (!edition) return { version: '', complaints: {} };
  const held = (await pageNotes.of('unfinished', idOf(page)))[language];
  const copy = held ? merge(held.draft, held.typed, copyOf(edition), () => 'mine').value : copyOf(edition);
  return { copy, version: signer.fingerprint('draft', canonicalJson(copy)), complaints: held?.complaints ?? {} };
}

export async function describePage(
  actor: Actor,
  page: StagedPage,
  language: Language,
  visit: Visit,
  ports: OpeningPorts,
): Promise<OpenPage> {
  const { facts, texts } = page.draft;
  const { id: pageId, siteId } = facts;
  const status = createPublicationStatus(ports);
  const offered = siteById(visit.network, siteId)?.locales.map((locale) => locale.language) ?? [];
  const present = await ports.presence.since(pageId, timestamp(ports.clock, -PRESENT_FOR_MS));
  const isBinned = facts.isBinned === true;

  return {
    ...(await workingCopyOf(page, language, ports)),
    pageId,
    language,
    siteId,
    isBinned,
    shape: shapeOf(facts),
    title: texts[sourceLanguageOf(page)]?.title ?? pageId,
    mayEdit: !isBinned && reaches(actor, siteId, [language]),
    mayEditSettings: !isBinned && reaches(actor, siteId, [sourceLanguageOf(page)]),
    lastEdit: await ports.editLog.last(pageOwner(pageId)),
    others: present.filter(({ staffId }) => staffId !== actor.staffId),
    statuses: await status.languagesOf(page),
    scheduled: await status.scheduled(pageId),
    requests: await ports.pageNotes.of('request', pageId),
    missingLanguages: inListOrder(offered).filter((one) => !texts[one]),
    previewPath: await previewPathOf(page, language, visit, ports),
    source: await sourceViewOf(page, language, ports),
  };
}

/** From the page's own branch, where the tree of all drafts would grow with the site. */
async function previewPathOf(
  page: StagedPage,
  language: Language,
  visit: Visit,
  ports: OpeningPorts,
): Promise<string | undefined> {
  const { network } = visit;
  const site = siteById(network, page.draft.facts.siteId);
  if (!site) return undefined;
  const navigation = isHomePage(page.draft.facts)
    ? await ports.content.navigation(site.id, language, 'PUBLISHED')
    : undefined;
  const homeItems = navigation?.header.homeItems ?? [];
  const documents = await draftBranchesOf(
    [idOf(page), ...homeItems.map(({ pageId }) => pageId)],
    ports.publishingStore,
  );
  const tree = buildPageTree(documents.map(summaryOfDraft), ports.tokens, visit.locale.fallbackLanguage);
  const summary = tree.byId(idOf(page));
  const locales = summary ? localesShowing(summary, { ...visit, site, tree, isPreview: true }, homeItems) : [];
  const locale = closestLocale(locales, { language, country: nearestLocale(network, site, language).country });
  return summary && locale?.language === language
    ? previewPath(network, { site, locale }, tree.pathOf(summary, language), 'DRAFT')
    : undefined;
}
