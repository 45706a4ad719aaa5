import { loadTrees, ROOT_SLUGS } from '~/domain/catalogue/classification-tree';
import { picksIn } from '~/domain/catalogue/comparison-address';
import { placeOffered } from '~/domain/catalogue/placement';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { messageOf } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import { COMPARE_SEGMENT } from '~/domain/sites/addresses/areas';
import { readWrittenAddress } from '~/domain/sites/addresses/path';
import type { Locale } from '~/domain/sites/locale';
import type { NamedProduct } from '../enquiry';

export interface FormProducts {
  /** What a product field offers, by name. */
  offered(locale: Locale): Promise<NamedProduct[]>;
  /** Those that the page at this address shows or compares. None while the catalogue is down: the enquiry matters more. */
  shownAt(address: string, locale: Locale): Promise<NamedProduct[]>;
}

function slugsAt(address: string): string[] {
  const { pathname, searchParams } = new URL(address);
  const [, area, ...rest] = readWrittenAddress(pathname).segments;
  if (area === COMPARE_SEGMENT) return picksIn(searchParams).map(({ slug }) => slug);
  return area === ROOT_SLUGS.product || area === ROOT_SLUGS.service ? rest.slice(-1) : [];
}

export function createFormProducts({ products, logger }: { products: ProductPort; logger: Logger }): FormProducts {
  return {
    async offered({ language, country }) {
      const [all, trees] = await Promise.all([products.productReferences(language), loadTrees(products, language)]);
      const { compare } = new Intl.Collator(language, { numeric: true });
      return placeOffered(all, trees, country)
        .map(({ product: { slug, name } }) => ({ slug, name }))
        .toSorted((a, b) => compare(a.name, b.name));
    },
    async shownAt(address, { language }) {
      const slugs = [...new Set(slugsAt(address))];
      if (slugs.length === 0) return [];
      const found = await products.productsBySlugs(slugs.toSorted(), language).catch((fault: unknown) => {
        logger.warn("An enquiry is stored without its page's products", { cause: messageOf(fault) });
        return [];
      });
      return found.map(({ slug, name }) => ({ slug, name }));
    },
  };
}
