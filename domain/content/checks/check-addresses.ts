import { bestLanguage, inListOrder, type Language } from '~/domain/shared/language';
import { comparablePath } from '~/domain/sites/addresses/path';
import type { ContentSnapshot } from '../import/snapshot';
import type { PageSummary, Stage } from '../pages/page';
import { isHomePage } from '../pages/page-tree';
import { liesAmongForms, reserverOf, shareACountry } from '../pages/slug-rules';
import { flawIf, STAGES, treeOf, type ContentFlaw } from './check-flaw';

/** Finds pages whose address another page, another site or one of the product's own screens has. */
export function checkAddresses(snapshot: ContentSnapshot): ContentFlaw[] {
  return STAGES.flatMap((stage) => checkStage(snapshot, stage));
}

function checkStage(snapshot: ContentSnapshot, stage: Stage): ContentFlaw[] {
  const tree = treeOf(snapshot, stage);
  const { fallbackLanguage, portalSegment } = snapshot;
  const { sites } = snapshot.system;
  const languages = inListOrder(tree.pages.flatMap((page) => tree.pathLanguagesOf(page)));
  const owners = new Map<string, PageSummary[]>();

  function claim(page: PageSummary, language: Language): ContentFlaw[] {
    const path = tree.pathOf(page, language);
    const key = `${page.siteId} ${language} ${comparablePath(path)}`;
    const earlier = owners.get(key) ?? [];
    owners.set(key, [...earlier, page]);

    const slug = path.at(-1) ?? '';
    const reserver = reserverOf(slug, { page, isTopLevel: path.length === 1 }, { sites, portalSegment });
    const site = sites.find(({ id }) => id === page.siteId);
    const rival = earlier.find((other) => shareACountry(page, other));
    const subject = {
      kind: 'page',
      facts: page,
      stage,
      language: bestLanguage(page.headings, { language, fallbackLanguage }),
    } as const;
    const place = { subject, mention: 'slug' };
    return [
      ...flawIf(rival !== undefined, {
        ...place,
        cause: `the page "${rival?.id}" has the same address, /${path.join('/')}`,
      }),
      ...flawIf(reserver !== undefined, { ...place, cause: `the slug "${slug}" is reserved for ${reserver}` }),
      ...flawIf(site !== undefined && liesAmongForms(path, site), {
        ...place,
        cause: `the addresses beneath /${path[0]}/${path[1]} are reserved for the forms: give that page another slug`,
      }),
    ];
  }

  return tree.pages
    .filter((page) => !isHomePage(page))
    .flatMap((page) => languages.flatMap((language) => claim(page, language)));
}
