import { worksOn } from '~/domain/access/actor';
import { unlocalizedUrlOf, type MenuItem, type MenuSection } from '~/domain/content/navigation/menus';
import type { Stage } from '~/domain/content/pages/page';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { ALL_COUNTRIES } from '~/domain/sites/country';
import { siteById } from '~/domain/sites/network';
import type { RequestScope } from '~/ui/http/request.server';

interface NavigationQuestion {
  readonly siteId: string;
  readonly lang: string | null;
  readonly stage: Stage;
  readonly isPreview: boolean;
}

/** The site with its navigations in one language, for every country: each item names the countries that it is for. */
export async function navigationAnswer(
  { services, visit }: RequestScope,
  { siteId, lang, ...asked }: NavigationQuestion,
): Promise<object | undefined> {
  const site = siteById(visit.network, siteId);
  if (!site) return undefined;
  const isPreview = asked.isPreview && worksOn(visit.staff ?? {}, site.id);
  const stage = isPreview ? asked.stage : 'PUBLISHED';
  const locale = { ...nearestLocale(visit.network, site, lang ?? ''), country: ALL_COUNTRIES };
  const menus = await services.pages.menus({
    ...visit,
    site,
    locale,
    stage,
    isPreview,
    tree: await services.sites.tree(stage, isPreview ? visit.staff : undefined),
  });
  if (!menus) return undefined;

  const { id, name, slug, technicalName, isMain, internationalOnly, hideSideButtons, enableCutFont, domains } = site;
  const topItems = menus.header.topItems.map(({ sections, ...item }) => ({
    ...wireItem(item),
    sections: sections.map(wireSection),
  }));
  return {
    id,
    name,
    slug: slug ?? null,
    technicalName,
    isMain,
    internationalOnly,
    hideSideButtons,
    enableCutFont,
    domains,
    headerNavigation: { ...menus.header, topItems },
    footerNavigation: { ...menus.footer, sections: menus.footer.sections.map(wireSection) },
  };
}

function wireSection({ title, items }: MenuSection): object {
  return { title, items: items.map(wireItem) };
}

function wireItem(item: MenuItem): object {
  const { link, items, ...rest } = item;
  return {
    ...rest,
    url: link?.to,
    unlocalizedUrl: unlocalizedUrlOf(item),
    target: link?.target,
    linkTitle: link?.text,
    link,
    items: items.map(wireItem),
  };
}
