import { worksOn } from '~/domain/access/actor';
import { PAGE_GROUPS, titleIn } from '~/domain/editorial/tree/page-outlines';
import type { TreeQuery, TreeRow } from '~/domain/editorial/tree/tree-rows';
import { inListOrder, type Language, type Localized } from '~/domain/shared/language';
import { listQueryOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { siteById } from '~/domain/sites/network';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Option } from '~/ui/kit/fields';
import { orRefuse } from '~/ui/staff/access.server';
import { elsewhere, type Elsewhere } from '../editing.server';
import { languageNamesFor } from '../names.server';

export interface TreePage {
  readonly list: Paged<TreeRow>;
  readonly query: TreeQuery;
  /** The title of the page that the list starts beneath. */
  readonly within?: string;
  readonly sites: readonly Option[];
  readonly isMainSite: boolean;
  /** The site's own, its default first. */
  readonly languages: readonly Language[];
  readonly languageNames: Localized<string>;
}

const MOST_OPEN = 50;

export async function loadTree(args: RequestArguments): Promise<TreePage | Elsewhere> {
  const { services, actor, visit } = scopeOf(args.context);
  const { editing } = services;
  if (!editing) return elsewhere(args);
  const [asked, { network, locale }] = [args.url.searchParams, visit];
  const site = siteById(network, asked.get('site') ?? actor.siteIds?.[0] ?? '') ?? network.main;
  const { text, page } = listQueryOf(asked, [], { sort: '', isDescending: false });
  const parent = (await editing.outlines.byIds(asked.getAll('within').slice(0, 1))).find(
    ({ facts }) => facts.siteId === site.id,
  );
  const query: TreeQuery = {
    text,
    page,
    siteId: site.id,
    group: PAGE_GROUPS.find((group) => group === asked.get('group')) ?? 'content',
    parentId: parent?.id,
    openIds: asked.getAll('open').slice(-MOST_OPEN),
    language: locale.language,
  };

  return {
    query,
    list: orRefuse(await editing.pages.list(actor, query)),
    within: parent && titleIn(parent, locale.language),
    sites: network.sites.filter(({ id }) => worksOn(actor, id)).map(({ id, name }) => ({ value: id, label: name })),
    isMainSite: site.isMain,
    languages: [
      ...new Set([site.defaultLocale.language, ...inListOrder(site.locales.map(({ language }) => language))]),
    ],
    languageNames: languageNamesFor(visit),
  };
}
