import type { Language } from '~/domain/shared/language';
import { pageNumber, pageOf, type Paged } from '~/domain/shared/paging';
import type { Versions } from '~/domain/sites/addresses/alternates';
import type { MeasurementSystem } from '~/domain/sites/country';
import { PARAMETERS, withParameters } from './catalogue-query';
import type { Classification } from './classification';
import { offeredSubtree, type Branch } from './classification-tree';
import { keyFactsOf, type Configuration, type ShownSpecification } from './configurations';
import { isActive, type Filter } from './filter';
import { filterList, type Restated } from './filter-list';
import { branchVersions, type Placed } from './placement';
import type { ProductKind, SpecifiedProduct } from './product';
import type { QueryChanges } from './restate-filters';
import {
  classificationTeasers,
  productTeaser,
  trailTo,
  type ClassificationTeaser,
  type ProductTeaser,
  type Viewpoint,
  type Waypoint,
} from './teasers';

export interface ListedProduct extends ProductTeaser {
  /** The first variant that meets the filters. */
  readonly variantId?: string;
  readonly variantName?: string;
  readonly keyFacts: readonly ShownSpecification[];
}

export interface ClassificationPage {
  readonly type: 'classification';
  readonly kind: ProductKind;
  /** Absent on an overview that the source does not describe. */
  readonly classification?: Pick<Classification, 'name' | 'description' | 'image'>;
  /** What it is written in. An overview exists in every language. */
  readonly language: Language;
  /** Empty on an overview. */
  readonly trail: readonly Waypoint[];
  readonly versions: Versions;
  readonly system: MeasurementSystem;
  readonly children: readonly ClassificationTeaser[];
  readonly filters: readonly Filter[];
  readonly filtersInOtherSystem: QueryChanges;
  readonly products: Paged<ListedProduct>;
  readonly unfilteredTotal: number;
}

export interface Listing {
  readonly kind: ProductKind;
  readonly branch: Branch;
  readonly offered: readonly Placed<SpecifiedProduct>[];
  readonly query: URLSearchParams;
  /** The locale's thousands mark. */
  readonly group: string;
  readonly pageSize: number;
}

/** A page lists all that lies beneath it, so that one filter searches a whole field. */
export function listedSlugs(branch: Branch, country: string): string[] {
  return offeredSubtree(branch, country).map(({ slug }) => slug);
}

/** Nothing for a page past the last. */
export function classificationPage(listing: Listing, view: Viewpoint): ClassificationPage | Restated | undefined {
  const { kind, branch, offered, query, group } = listing;
  const hasFilters = kind === 'product';
  const list = filterList(offered, { system: view.system, query: hasFilters ? query : new URLSearchParams(), group });
  if ('type' in list) return list;
  const { filters, matches, inOtherSystem } = list;

  const paged = pageOf(matches, pageNumber(query.get(PARAMETERS.page)), listing.pageSize);
  if (paged.page > paged.pageCount) return undefined;

  const filteredBy = filters.filter(isActive).map(({ id }) => id);
  const listed = paged.items.map((match) =>
    listedProduct(productTeaser(match, view), match.configurations[0], filteredBy),
  );
  const language = branch.lineage.at(-1)?.language ?? view.place.locale.language;
  // A root that lacks the language gives way to the interface's own words.
  const classification = branch.classification?.language === language ? branch.classification : undefined;
  return {
    type: 'classification',
    kind,
    classification: classification && {
      name: classification.name,
      description: classification.description,
      image: classification.image,
    },
    language,
    trail: trailTo(branch, view),
    versions: branchVersions(branch),
    system: view.system,
    children: classificationTeasers(branch, view),
    filters: hasFilters ? filters : [],
    filtersInOtherSystem: inOtherSystem,
    products: { ...paged, items: listed },
    unfilteredTotal: offered.length,
  };
}

/** A card shows why it matches: the variant that does, and what was asked for before any other fact. */
function listedProduct(teaser: ProductTeaser, match: Configuration, filteredBy: readonly string[]): ListedProduct {
  const { variantId, variantName } = match;
  const keyFacts = keyFactsOf(match, filteredBy);
  if (filteredBy.length === 0) return { ...teaser, variantId, keyFacts };
  return {
    ...teaser,
    variantId,
    variantName,
    keyFacts,
    to: withParameters(teaser.to, { [PARAMETERS.variant]: variantId }),
  };
}
