import { inLanguage } from '~/domain/shared/language';
import { pathAt } from '~/domain/sites/addresses/address';
import { isOfferedIn } from '~/domain/sites/country';
import type { Navigation } from '../navigation/navigation';
import { allNavigationItems } from '../navigation/navigation-items';
import type { Visit } from '../visit';
import type { PageSummary } from './page';
import { isHomePage } from './page-tree';

export interface Breadcrumb {
  readonly text: string;
  readonly to: string;
}

/**
 * The trail after the home icon, down to the page itself. A navigation item may give its page a shorter name,
 * and names a page that lacks the visitor's language as the menu does.
 */
export function breadcrumbsOf(page: PageSummary, visit: Visit, navigation: Navigation | undefined): Breadcrumb[] {
  const { tree, locale } = visit;
  const items = navigation ? allNavigationItems(navigation) : [];
  return tree
    .branchOf(page)
    .filter((step) => !isHomePage(step))
    .map((step) => {
      const own = items.filter(({ link }) => link?.kind === 'page' && link.pageId === step.id);
      return {
        text:
          own.find((item) => item.breadcrumbOverride)?.breadcrumbOverride ??
          step.headings[locale.language]?.title ??
          own.find((item) => item.title && !item.hidden && isOfferedIn(item.countries, locale.country))?.title ??
          inLanguage(step.headings, locale)?.title ??
          '',
        to: pathAt(visit, tree.pathOf(step, locale.language)),
      };
    });
}
