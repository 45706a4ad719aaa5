import type { InstallationFacts } from '~/adapters/sql/shared/installation-facts';
import type { Sites } from '~/domain/content/sites';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Settings } from './settings/settings';

const FACT = 'portal path ';

/** Every path at which this installation has served the customer area. */
export interface PortalHistory {
  /** At start. Refuses a new path that would hide a page. */
  notePresentPath(): Promise<void>;
  formerSegments(): readonly string[];
}

interface Ports {
  readonly settings: Settings;
  readonly installationFacts: InstallationFacts;
  readonly sites: Sites;
}

export function createPortalHistory({ settings: { portal }, installationFacts, sites }: Ports): PortalHistory {
  let former: readonly string[] = portal.formerPaths;

  async function refuseIfTaken(): Promise<void> {
    const [network, tree] = await Promise.all([sites.network(), sites.tree('PUBLISHED')]);
    const page = tree.pages.find((one) =>
      tree.pathLanguagesOf(one).some((language) => tree.pathOf(one, language).join('/').toLowerCase() === portal.path),
    );
    const site = network.sites.find(({ pathSlug }) => pathSlug?.toLowerCase() === portal.path);
    const holder = page ? `the page "${page.id}"` : site && `the site "${site.id}"`;
    if (holder) throw new ConfigurationError(`portal.path: ${holder} has the address /${portal.path} already`);
  }

  return {
    async notePresentPath() {
      const served = await installationFacts.valuesUnder(FACT);
      former = [...new Set([...portal.formerPaths, ...served])].filter((segment) => segment !== portal.path);
      if (served.includes(portal.path)) return;
      if (former.length > 0) await refuseIfTaken();
      await installationFacts.settle(FACT + portal.path, portal.path);
    },
    formerSegments: () => former,
  };
}
