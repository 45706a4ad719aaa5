import { STAGES, documentsIn } from '../checks/check-flaw';
import type { ContentSnapshot } from '../import/snapshot';
import { fileSlugsOf } from '../pages/mentions';

/** News is the main site's. */
export function newsSiteIdsOf({ system }: Pick<ContentSnapshot, 'system'>): string[] {
  return system.sites.filter(({ slug }) => !slug).map(({ id }) => id);
}

/** By slug, the sites that a file stays with if it is withheld from now on. */
export function lastSitesIn(snapshot: ContentSnapshot): (slug: string) => readonly string[] | undefined {
  const offering = new Map<string, Set<string>>();
  const note = (slug: string, siteId: string) =>
    offering.set(slug, (offering.get(slug) ?? new Set<string>()).add(siteId));
  for (const page of STAGES.flatMap((stage) => documentsIn(snapshot, stage)))
    for (const slug of fileSlugsOf(page)) note(slug, page.facts.siteId);
  for (const { slug } of snapshot.files.filter(({ publicFrom }) => publicFrom))
    for (const siteId of newsSiteIdsOf(snapshot)) note(slug, siteId);
  const kept = new Map(snapshot.files.filter(({ withheld }) => withheld).map(({ slug, siteIds }) => [slug, siteIds]));

  return (slug) => {
    const siteIds = offering.get(slug);
    return kept.has(slug) ? kept.get(slug) : siteIds && [...siteIds].toSorted();
  };
}
