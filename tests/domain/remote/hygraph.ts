import type { StagedPage } from '~/domain/content/import/snapshot';
import type { Stage } from '~/domain/content/pages/page';
import { createPages } from '~/domain/content/pages/pages';
import { createSites } from '~/domain/content/sites';
import { createReception } from '~/domain/routing/reception';
import { SNAPSHOT } from '../../contracts/content/snapshot';
import { hygraphUnderMsw } from '../../services/hygraph/under-msw';
import { RULES } from '../../support/sample-network';

/** The contract's sample site and these further pages, read from Hygraph's stand-in. Call it at the top of a test file. */
export function siteOnHygraph(...morePages: StagedPage[]) {
  const { network, open } = hygraphUnderMsw();
  const project = open({ ...SNAPSHOT, pages: [...SNAPSHOT.pages, ...morePages] });
  const { content, logger } = project;
  const sources = { content, logger, productLinks: { find: async () => new Map() } };
  const sites = createSites(content, RULES, {});
  const reception = createReception(sites, sources, {
    routeRules: [],
    formerPortalSegments: () => [],
    externalOrigins: {},
  });

  function arrive(address: string, preview?: Stage) {
    const url = new URL(address, 'https://example.com');
    return reception.arrive({ url, preview, nextRelease: false, preferencesFor: () => ({ accepted: [] }) });
  }

  async function visitAt(address: string, preview?: Stage) {
    const outcome = await arrive(address, preview);
    if (outcome.kind !== 'visit') throw new Error(`${address} gave ${JSON.stringify(outcome)}`);
    return outcome.visit;
  }

  return { ...project, ...sources, network, sites, pages: createPages(sources, '/careers'), arrive, visitAt };
}
