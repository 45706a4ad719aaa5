import type { Visit } from '~/domain/content/visit';
import { inLanguage } from '~/domain/shared/language';
import { encodePath } from '~/domain/sites/addresses/path';
import { exactLocale } from '~/domain/sites/choose-locale';
import type { Option } from '../kit/fields';

export interface EmailLinksData {
  readonly pages: readonly Option[];
  readonly locales: readonly Option[];
  readonly chosen: { readonly page?: string; readonly locale?: string };
  readonly link?: string;
}

/** A direct-lookup link names its page by id, so it outlives a new slug or a move. */
export function emailLinksData({ network, tree, locale }: Visit, query: URLSearchParams): EmailLinksData {
  const { main, sites } = network;
  const pages = sites.flatMap((site) =>
    tree.pages
      .filter((page) => page.siteId === site.id && tree.isListed(page))
      .map((page) => {
        const trail = tree.branchOf(page).map((step) => inLanguage(step.headings, locale)?.title);
        return { value: page.id, label: [site.name, ...trail].join(' › ') };
      })
      .toSorted((a, b) => a.label.localeCompare(b.label, locale.language)),
  );
  const page = pages.find(({ value }) => value === query.get('page'))?.value;
  const urlCode = exactLocale(main, query.get('locale') ?? undefined)?.urlCode;
  return {
    pages,
    locales: main.locales.map(({ urlCode: value, code: label }) => ({ value, label })),
    chosen: { page, locale: urlCode },
    link: page && `${main.origin}${encodePath(urlCode ? [urlCode, page] : [page])}?direct=true`,
  };
}
