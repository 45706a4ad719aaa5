import type { ProductSummary } from '~/domain/catalogue/product';
import type { ProductPort } from '~/domain/catalogue/product-port';
import type { Image } from '~/domain/media/image';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Language } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { modelKey } from './machine';

/** What anyone may know about a kind of machine. */
export interface Model {
  readonly name: string;
  readonly description?: string;
  readonly image?: Image;
}

export type ProductOfModel = (model: string) => ProductSummary | undefined;

export interface Models {
  describe(model: string, language: Language): Promise<Model>;
  /** Finds a model in the catalogue, by its name or its slug. */
  catalogueIn(language: Language): Promise<ProductOfModel>;
}

interface Ports {
  readonly products: Pick<ProductPort, 'productReferences'>;
}

const byModelKey = memoizeByIdentity(
  (products: readonly ProductSummary[]) =>
    new Map(products.flatMap((product) => [product.name, product.slug].map((name) => [modelKey(name), product]))),
);

export function createModels({ products }: Ports): Models {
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
      const product = (await catalogueIn(language))(name);
      return {
        name,
        description: product?.language === language ? product.shortDescription : undefined,
        image: product?.images[0],
      };
    },
  };
}
