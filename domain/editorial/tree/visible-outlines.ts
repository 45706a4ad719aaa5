import { isLimitedToSites, worksOn, type Actor } from '../../access/actor';
import type { Sites } from '../../content/sites';
import { mapLocalized } from '../../shared/language';
import type { PageOutline } from './page-outlines';

/** Another site's page appears as its visitors know it, or not at all. */
export async function visibleOutlines(
  actor: Actor,
  outlines: readonly PageOutline[],
  sites: Pick<Sites, 'tree'>,
): Promise<readonly PageOutline[]> {
  if (!isLimitedToSites(actor)) return outlines;
  const published = await sites.tree('PUBLISHED');
  return outlines.flatMap((outline): PageOutline[] => {
    if (worksOn(actor, outline.facts.siteId)) return [outline];
    const live = published.byId(outline.id);
    if (!live || !published.isListed(live)) return [];
    const titles = mapLocalized(live.headings, ({ title }) => title);
    return [{ id: live.id, facts: live, titles, states: mapLocalized(titles, () => 'published'), childCount: 0 }];
  });
}
