import type { Image } from '~/domain/media/image';
import type { Language } from '~/domain/shared/language';
import { pathAt, type Place } from '~/domain/sites/addresses/address';
import type { MeasurementSystem } from '~/domain/sites/country';
import { PARAMETERS, unitsParameter, withParameters } from './catalogue-query';
import { offeredChildren, type Branch } from './classification-tree';
import type { Placed } from './placement';
import type { Brand, ProductKind, ProductSummary } from './product';

/** Who is looking, and how the catalogue is to be shown to them. */
export interface Viewpoint {
  readonly place: Place;
  readonly system: MeasurementSystem;
  /** The company's own brand, which goes without saying. */
  readonly ownBrand: string;
}

export interface ProductTeaser {
  readonly slug: string;
  readonly kind: ProductKind;
  readonly name: string;
  readonly shortDescription: string;
  readonly language: Language;
  readonly to: string;
  readonly image?: Image;
  readonly brand?: Brand;
  readonly variantCount: number;
  /** The root has no name here. */
  readonly classification: { readonly slug: string; readonly name?: string };
}

export interface Waypoint {
  readonly name: string;
  readonly to: string;
}

export interface ClassificationTeaser extends Waypoint {
  readonly description: string;
  readonly language: Language;
  readonly image?: Image;
}

/** A visitor who has switched the measurement system keeps it from page to page. */
function addressFor({ place, system }: Viewpoint, segments: readonly string[]): string {
  return withParameters(pathAt(place, segments), { [PARAMETERS.units]: unitsParameter(system, place.locale) });
}

export function productTeaser({ product, branch, segments }: Placed<ProductSummary>, view: Viewpoint): ProductTeaser {
  const { slug, kind, name, shortDescription, language, images, brand, variantCount } = product;
  const isOwn = view.ownBrand.toLowerCase() === brand?.name.trim().toLowerCase();
  return {
    slug,
    kind,
    name,
    shortDescription,
    language,
    variantCount,
    to: addressFor(view, segments),
    image: images[0],
    brand: isOwn ? undefined : brand,
    classification: { slug: branch.slug, name: branch.lineage.at(-1)?.name },
  };
}

/** The classifications directly beneath a branch. */
export function classificationTeasers(parent: Branch, view: Viewpoint): ClassificationTeaser[] {
  return offeredChildren(parent, view.place.locale.country).flatMap((branch) => {
    if (!branch.classification) return [];
    const { name, description, language, image } = branch.classification;
    return { name, description, language, image, to: addressFor(view, branch.segments) };
  });
}

export function trailTo({ lineage, segments }: Branch, view: Viewpoint): Waypoint[] {
  return lineage.map(({ name }, depth) => ({ name, to: addressFor(view, segments.slice(0, depth + 2)) }));
}
