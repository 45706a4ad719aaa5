import { mapRichText, type RichText } from '~/domain/content/blocks/rich-text';
import type { LinkResolver } from '~/domain/content/navigation/links';
import type { Image } from '~/domain/media/image';
import type { Versions } from '~/domain/sites/addresses/alternates';
import type { Link, ResolvedLink } from '~/domain/sites/addresses/link';
import type { MeasurementSystem } from '~/domain/sites/country';
import { chooseConfiguration } from './choose-configuration';
import type { Trees } from './classification-tree';
import { configurationsOf, keyFactsOf, type Configuration, type ShownSpecification } from './configurations';
import { placeOffered, productVersions, type Placed } from './placement';
import type { Highlight, ProductDetail, ProductSummary, RelationType } from './product';
import { productTeaser, trailTo, type ProductTeaser, type Viewpoint, type Waypoint } from './teasers';

export interface ShownHighlight extends Omit<Highlight, 'longDescription'> {
  readonly longDescription: RichText<ResolvedLink>;
}

export interface ProductPage extends Pick<ProductDetail, 'documents' | 'video' | 'benefits' | 'details'> {
  readonly type: 'product';
  readonly product: ProductTeaser;
  readonly discontinued?: { readonly successor?: ProductTeaser };
  readonly trail: readonly Waypoint[];
  readonly versions: Versions;
  readonly system: MeasurementSystem;
  readonly images: readonly Image[];
  readonly longDescription: RichText<ResolvedLink>;
  readonly variants: readonly Omit<Configuration, 'specifications'>[];
  readonly chosen: Configuration;
  readonly keyFacts: readonly ShownSpecification[];
  readonly highlights: readonly ShownHighlight[];
  readonly related: Readonly<Record<RelationType, readonly ProductTeaser[]>>;
}

export interface ProductInContext {
  readonly placed: Placed<ProductDetail>;
  readonly trees: Trees;
  readonly variantId: string | null;
  readonly resolveLink: LinkResolver;
}

export function linksIn({ longDescription, highlights }: ProductDetail): Link[] {
  const links: Link[] = [];
  const texts = [longDescription, ...highlights.map((highlight) => highlight.longDescription)];
  mapRichText(texts.flat(), { link: (link) => links.push(link), image: (image) => image });
  return links;
}

export function productPage({ placed, trees, variantId, resolveLink }: ProductInContext, view: Viewpoint): ProductPage {
  const { product } = placed;
  const configurations = configurationsOf(product, view.system);
  const chosen = chooseConfiguration(configurations, variantId);
  const resolved = (text: RichText): RichText<ResolvedLink> =>
    mapRichText(text, { link: resolveLink, image: (image) => image });
  const offered = (others: readonly ProductSummary[]): ProductTeaser[] =>
    placeOffered(others, trees, view.place.locale.country).map((other) => productTeaser(other, view));
  const relatedAs = (type: RelationType): ProductTeaser[] =>
    offered(product.related.filter((relation) => relation.type === type).map((relation) => relation.product));
  const successor = product.discontinued?.successor;

  return {
    type: 'product',
    product: productTeaser(placed, view),
    ...(product.discontinued && { discontinued: { successor: offered(successor ? [successor] : [])[0] } }),
    trail: trailTo(placed.branch, view),
    versions: productVersions(placed, product.languages),
    system: view.system,
    images: product.images,
    longDescription: resolved(product.longDescription),
    variants: configurations.map((variant) => ({ variantId: variant.variantId, variantName: variant.variantName })),
    chosen,
    keyFacts: keyFactsOf(chosen),
    highlights: product.highlights
      .filter(({ name, image, video }) => name.trim() !== '' && (image ?? video))
      .map((highlight) => ({ ...highlight, longDescription: resolved(highlight.longDescription) })),
    related: { related: relatedAs('related'), component: relatedAs('component'), service: relatedAs('service') },
    documents: product.documents,
    video: product.video,
    benefits: product.benefits,
    details: product.details,
  };
}
