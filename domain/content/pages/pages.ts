import type { Image } from '~/domain/media/image';
import { ConfigurationError } from '~/domain/shared/faults';
import { bestLanguage, type Language, type Localized } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import { memoizeByIdentity, memoizeLatest } from '~/domain/shared/memoize';
import {
  alternatesOf,
  canonicalOf,
  localesWith,
  type Alternate,
  type Versions,
} from '~/domain/sites/addresses/alternates';
import type { Link, ResolvedLink } from '~/domain/sites/addresses/link';
import type { Block } from '../blocks/blocks';
import { withHeadingAnchors } from '../blocks/heading-anchors';
import { mapBlock, referencesOf } from '../blocks/map-blocks';
import type { ContentPort } from '../content-port';
import { downloadLinkOf, type DownloadLink } from '../files/download-file';
import { mediaOf, privateMedia, PUBLIC_MEDIA } from '../files/private-media';
import { linkedProductsOf, linkResolverFor, type ProductLinks } from '../navigation/links';
import { buildMenus, type Menus } from '../navigation/menus';
import { allNavigationLinks } from '../navigation/navigation-items';
import { resolveLink } from '../navigation/resolve-link';
import { stageOn, type Visit } from '../visit';
import { breadcrumbsOf, type Breadcrumb } from './breadcrumbs';
import { chooseHomePage, findPage, versionsOnSite, type PageMatch } from './find-page';
import { HOME_SLUG, type PageSummary, type Theme } from './page';

/** A page as one visitor sees it. */
export interface ShownPage {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  readonly image?: Image;
  readonly theme: Theme;
  readonly hideSideButtons: boolean;
  readonly contentLanguage: Language;
  /** It lacks the visitor's language. */
  readonly isLanguageFallback: boolean;
  /** It lacks the fallback language too, and shows in whichever it has. */
  readonly isLanguageUnavailable: boolean;
  readonly blocks: readonly Block<ResolvedLink>[];
  /** By file slug. */
  readonly downloads: Readonly<Record<string, DownloadLink>>;
  readonly breadcrumbs: readonly Breadcrumb[];
  /** Absent on a page that is not to be found by search engines. */
  readonly canonicalUrl?: string;
  readonly alternateVersions: readonly Alternate[];
  readonly paths: Localized<readonly string[]>;
  /** Empty if it shows everywhere. */
  readonly countries: readonly string[];
}

export interface Pages {
  /** The page at the visit's path. */
  locate(visit: Visit): Promise<PageMatch | undefined>;
  /** Does not check protection: ask `PageAccess` first. Nothing if the page has gone meanwhile. */
  show(page: PageSummary, visit: Visit): Promise<ShownPage | undefined>;
  /** The same object for as long as nothing in it can have changed. */
  menus(visit: Visit): Promise<Menus | undefined>;
}

interface PageSources {
  readonly content: ContentPort;
  readonly productLinks: ProductLinks;
  readonly logger: Logger;
}

export function createPages({ content, productLinks, logger }: PageSources, careersPath: string): Pages {
  const navigationOf = (visit: Visit) =>
    content.navigation(visit.site.id, visit.locale.language, stageOn(visit.site.id, visit));
  const linksOf = memoizeByIdentity(allNavigationLinks);
  const latestMenus = memoizeLatest<Menus>();

  async function downloadsOf(slugs: readonly string[], { locale, stage }: Visit): Promise<ShownPage['downloads']> {
    const files = slugs.length === 0 ? [] : await content.files(slugs, locale.language, stage);
    return Object.fromEntries(
      files.filter((file) => !file.gated).map((file) => [file.slug, downloadLinkOf(file, locale.fallbackLanguage)]),
    );
  }

  return {
    async locate(visit) {
      const isRoot = visit.segments.length === 0;
      const found = isRoot ? undefined : findPage(visit);
      // A home page has no slug of its own, but the default one still names it.
      if (found || !(isRoot || visit.segments.join('/').toLowerCase() === HOME_SLUG)) return found;
      const page = chooseHomePage(visit, (await navigationOf(visit))?.header.homeItems ?? []);
      return page && { page, isRealAddress: isRoot };
    },

    async show(page, visit) {
      const { tree, locale } = visit;
      const stage = stageOn(page.siteId, visit);
      const language = bestLanguage(page.headings, locale) ?? locale.fallbackLanguage;
      const heading = page.headings[language];
      const [blocks, navigation] = await Promise.all([content.blocks(page.id, language, stage), navigationOf(visit)]);
      if (!heading || !blocks) return undefined;

      const { links, fileSlugs } = referencesOf(blocks);
      const [resolve, downloads] = await Promise.all([
        linkResolverFor(links, visit, productLinks),
        downloadsOf(fileSlugs, visit),
      ]);
      const isPrivate = stage === 'DRAFT' || tree.guardOf(page) !== undefined;
      const media = isPrivate
        ? privateMedia({ pageId: page.id, language, stage, draftKey: visit.draftKey }, mediaOf(heading, blocks))
        : PUBLIC_MEDIA;
      const isLanguageFallback = language !== locale.language;
      return {
        id: page.id,
        title: heading.title,
        description: heading.description,
        image: heading.image && media.image(heading.image),
        theme: page.theme,
        hideSideButtons: page.hideSideButtons,
        contentLanguage: language,
        isLanguageFallback,
        isLanguageUnavailable: isLanguageFallback && language !== locale.fallbackLanguage,
        blocks: withHeadingAnchors(
          blocks.map((block) => mapBlock(block, { ...media, link: (link: Link) => resolve(media.link(link)) })),
        ),
        downloads,
        countries: page.countries,
        breadcrumbs: breadcrumbsOf(page, visit, navigation),
        ...addressesOf(page, visit, language, versionsOnSite(page, visit, navigation?.header.homeItems ?? [])),
      };
    },

    async menus(asked) {
      // A change to a page in the menus outdates every response, so none need name those pages.
      const visit = { ...asked, tree: asked.tree.unwatched ?? asked.tree };
      const navigation = await navigationOf(visit);
      if (!navigation) return undefined;
      const products = await linkedProductsOf(linksOf(navigation), visit, productLinks);
      const { site, locale, network, tree, nextRelease, isPreview } = visit;
      const sources = [navigation, network, tree, nextRelease, isPreview, products && JSON.stringify([...products])];
      return latestMenus(`${site.id} ${locale.code}`, sources, () =>
        buildMenus(navigation, { visit, resolve: (link) => resolveLink(link, visit, products), careersPath, logger }),
      );
    },
  };
}

function addressesOf(
  page: PageSummary,
  visit: Visit,
  shownIn: Language,
  versions: Versions,
): Pick<ShownPage, 'canonicalUrl' | 'alternateVersions' | 'paths'> {
  const { tree, network, site, locale, isPreview } = visit;
  if (localesWith(site, versions).length === 0 && !isPreview) {
    throw new ConfigurationError(`The languages of page "${page.id}" match no country of site "${site.name}".`);
  }
  const paths = Object.fromEntries(site.locales.map(({ language }) => [language, tree.pathOf(page, language)]));
  if (isPreview || !tree.isListed(page)) return { alternateVersions: [], paths };
  return {
    paths,
    canonicalUrl: canonicalOf(network, visit, versions, shownIn),
    alternateVersions: shownIn === locale.language ? alternatesOf(network, site, versions) : [],
  };
}
