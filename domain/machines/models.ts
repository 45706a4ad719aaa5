import type { ProductSummary } from '~/domain/catalogue/product';
import type { ProductPort } from '~/domain/catalogue/product-port';
import type { Image } from '~/domain/media/image';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Language } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { modelKey, type Manual } from './machine';
import type { ManualSource } from './machine-store';

/** What anyone may know about a kind of machine. */
export interface Model {
  readonly name: string;
  readonly description?: string;
  readonly image?: Image;
  /** Those in the reader's language first, then those in the fallback language. */
  readonly manuals: readonly Manual[];
}

export type ProductOfModel = (model: string) => ProductSummary | undefined;

export interface Models {
  describe(model: string, language: Language): Promise<Model>;
  /** Finds a model in the catalogue, by its name or its slug. */
  catalogueIn(language: Language): Promise<ProductOfModel>;
}

interface Ports {
  readonly products: Pick<ProductPort, 'productReferences'>;
  readonly manuals: ManualSource;
  readonly fallbackLanguage: Language;
}

const byModelKey = memoizeByIdentity(
  (products: readonly ProductSummary[]) =>
    new Map(products.flatMap((product) => [product.name, product.slug].map((name) => [modelKey(name), product]))),
);

export function createModels({ products, manuals, fallbackLanguage }: Ports): Models {
  async function catalogueIn(language: Language): Promise<ProductOfModel> {
    const references = await products.productReferences(language).catch((fault: unknown) => {
      // A stopped machine must be reportable while the catalogue is down; it only loses its picture.
      if (fault instanceof ServiceUnavailable) return [];
      throw fault;
    });
    return (model) => byModelKey(references).get(modelKey(model));
  }

  return {
    catalogueIn,
    async describe(name, language) {
      const [productOf, found] = await Promise.all([catalogueIn(language), manuals.manualsOf(name)]);
      const product = productOf(name);
      const preference = (manual: Manual): number => [fallbackLanguage, language].lastIndexOf(manual.language);
      return {
        name,
        description: product?.language === language ? product.shortDescription : undefined,
        image: product?.images[0],
        manuals: found.toSorted((a, b) => preference(b) - preference(a) || a.title.localeCompare(b.title, language)),
      };
    },
  };
}
