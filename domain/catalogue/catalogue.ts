import { linkResolverFor, type ProductLinks } from '~/domain/content/navigation/links';
import type { Visit } from '~/domain/content/visit';
import type { Logger } from '~/domain/shared/logger';
import { pathAt } from '~/domain/sites/addresses/address';
import { measurementSystemOf, PARAMETERS } from './catalogue-query';
import { classificationPage, listedSlugs, type ClassificationPage } from './classification-page';
import { isBranchOffered, loadTrees, type Branch, type Trees } from './classification-tree';
import type { Restated } from './filter-list';
import { placementOf, placeOffered } from './placement';
import type { ProductKind } from './product';
import { linksIn, productPage, type ProductPage } from './product-page';
import type { ProductPort } from './product-port';
import type { Viewpoint } from './teasers';

export interface CatalogueRequest {
  readonly kind: ProductKind;
  readonly visit: Visit;
  readonly query: URLSearchParams;
  /** The locale's thousands mark, for reading the numbers that a visitor typed. */
  readonly group: string;
}

export interface Moved {
  readonly type: 'moved';
  readonly to: string;
}

export interface Catalogue {
  /** What lives at the visit's address. Nothing if that is unknown, or not offered in the visitor's country. */
  open(request: CatalogueRequest): Promise<ClassificationPage | ProductPage | Moved | Restated | undefined>;
}

export interface CatalogueRules {
  readonly ownBrand: string;
  readonly pageSize: number;
}

interface Ports {
  readonly products: ProductPort;
  readonly productLinks: ProductLinks;
  readonly logger: Logger;
}

interface Lookup extends CatalogueRequest {
  readonly trees: Trees;
  readonly view: Viewpoint;
}

/** Nothing if the visitor is there already. */
function moveTo(visit: Visit, segments: readonly string[]): Moved | undefined {
  const to = pathAt(visit, segments);
  return to === pathAt(visit, visit.segments) ? undefined : { type: 'moved', to };
}

export function createCatalogue({ products, productLinks, logger }: Ports, rules: CatalogueRules): Catalogue {
  async function list(branch: Branch, lookup: Lookup): Promise<ClassificationPage | Restated | undefined> {
    const { kind, trees, view } = lookup;
    const { language, country } = view.place.locale;
    const all = await products.classificationProducts(kind, listedSlugs(branch, country), language);
    const offered = placeOffered(all, trees, country);
    return classificationPage({ ...lookup, branch, offered, pageSize: rules.pageSize }, view);
  }

  /** The fallback route only redirects, which takes far less than the product's detail. */
  async function leaveFallbackRoute(slug: string, { kind, visit, trees }: Lookup): Promise<Moved | undefined> {
    const link = await products.link(kind, slug, visit.locale.language);
    const placement =
      link?.type === 'product' ? placementOf({ ...link, kind }, trees, visit.locale.country) : undefined;
    return placement && moveTo(visit, placement.segments);
  }

  async function show(slug: string, { visit, query, trees, view }: Lookup): Promise<ProductPage | Moved | undefined> {
    const product = await products.productDetail(slug, visit.locale.language);
    const [placed] = placeOffered(product ? [product] : [], trees, visit.locale.country);
    if (!placed) return undefined;
    const moved = moveTo(visit, placed.segments);
    if (moved) return moved;

    if (placed.isUnclassified) logger.warn('No classification slug found for product', { slug: placed.product.slug });
    const resolveLink = await linkResolverFor(linksIn(placed.product), visit, productLinks);
    return productPage({ placed, trees, resolveLink, variantId: query.get(PARAMETERS.variant) }, view);
  }

  return {
    async open(request) {
      const { kind, visit, query } = request;
      const trees = await loadTrees(products, visit.locale.language);
      const view = { place: visit, system: measurementSystemOf(query, visit.locale), ownBrand: rules.ownBrand };
      const lookup = { ...request, trees, view };

      const written = visit.segments.at(-1) ?? '';
      const slug = written.toLowerCase();
      const named = trees[kind].bySlug.get(written) ?? trees[kind].bySlug.get(slug);
      const branch = named && isBranchOffered(named, visit.locale.country) ? named : undefined;
      const branchMove = branch && moveTo(visit, branch.segments);
      if (branch && !branchMove) return list(branch, lookup);

      const isFallbackRoute = visit.segments.length === 2;
      return (
        (isFallbackRoute ? await leaveFallbackRoute(written, lookup) : undefined) ??
        (await show(written, lookup)) ??
        (slug === written ? undefined : await show(slug, lookup)) ??
        branchMove
      );
    },
  };
}
