import { isLimitedToSites, worksOn, type Actor } from '~/domain/access/actor';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { Place } from '~/domain/sites/addresses/address';
import { buildNetwork, type Network } from '~/domain/sites/network';
import type { SiteRules, SystemData } from '~/domain/sites/site';
import type { ContentPort } from './content-port';
import type { PageSummary, Stage } from './pages/page';
import { buildPageTree, type PageTree } from './pages/page-tree';
import type { Visit } from './visit';

export interface Sites {
  network(): Promise<Network>;
  /** For an editor who is limited to some sites, it has only the listed, published pages of the others. */
  tree(stage: Stage, editor?: Pick<Actor, 'siteIds'>): Promise<PageTree>;
  /** What an anonymous visitor sees at a place, for work that has no request of its own. */
  publicVisit(place: Place): Promise<Visit>;
}

export function createSites(content: ContentPort, rules: SiteRules, tokens: Readonly<Record<string, string>>): Sites {
  const networkOf = memoizeByIdentity((data: SystemData) => buildNetwork(data, rules));
  const treeOf = memoizeByIdentity((pages: readonly PageSummary[]) =>
    buildPageTree(pages, tokens, rules.fallbackLanguage),
  );
  const network = async (): Promise<Network> => networkOf(await content.systemData());

  const tree: Sites['tree'] = async (stage, editor = {}) => {
    const staged = await content.pages(stage);
    if (!isLimitedToSites(editor)) return treeOf(staged);
    const live = await tree('PUBLISHED');
    const others = live.pages.filter((page) => !worksOn(editor, page.siteId) && live.isListed(page));
    return treeOf([...staged.filter(({ siteId }) => worksOn(editor, siteId)), ...others]);
  };

  return {
    network,
    tree,
    async publicVisit({ site, locale }) {
      const [currentNetwork, published] = await Promise.all([network(), tree('PUBLISHED')]);
      const stage = 'PUBLISHED';
      return {
        site,
        locale,
        network: currentNetwork,
        tree: published,
        stage,
        segments: [],
        nextRelease: false,
        isPreview: false,
      };
    },
  };
}
