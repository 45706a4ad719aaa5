import type { Classification } from '~/domain/catalogue/classification';
import { readDescription } from '~/domain/catalogue/description-text';
import type {
  ClassificationRecord,
  DocumentRecord,
  HighlightRecord,
  ImageRecord,
  ItemListing,
  ItemRecord,
  Text,
} from '~/domain/catalogue/import/records';
import type {
  Highlight,
  ProductDetail,
  ProductDocument,
  ProductSummary,
  Relation,
  SpecifiedProduct,
  Video,
} from '~/domain/catalogue/product';
import type { Image } from '~/domain/media/image';
import {
  bestLanguage,
  inLanguage,
  languagesOf,
  type Language,
  type LanguagePreference,
} from '~/domain/shared/language';
import type { Wording } from './wording';

const imageOf = (image: ImageRecord | undefined, alt = ''): Image | undefined => image && { ...image, alt };

/** A model's name is seldom translated, so a short description also makes an item written in its language. */
const textsOf = ({ name, shortDescription }: ItemListing): Text => ({ ...name, ...shortDescription });

export const writtenLanguagesOf = (item: ItemListing): Language[] => languagesOf(textsOf(item));

export function toClassification(record: ClassificationRecord, wanted: LanguagePreference): Classification {
  const { slug, parentSlug, name, description, image, countries } = record;
  const language = bestLanguage(name, wanted) ?? wanted.language;
  const shown = { ...wanted, language };
  return {
    id: slug,
    slug,
    parentSlug,
    countries,
    language,
    languages: languagesOf(name),
    name: name[language] ?? slug,
    description: inLanguage(description, shown) ?? '',
    image: imageOf(image),
  };
}

export function toSummary(item: ItemListing, wanted: LanguagePreference): ProductSummary {
  const { slug, kind, brand, countries, classifications } = item;
  const language = bestLanguage(textsOf(item), wanted) ?? wanted.language;
  const shown = { ...wanted, language };
  const name = inLanguage(item.name, shown) ?? slug;
  return {
    id: slug,
    slug,
    kind,
    name,
    language,
    countries,
    classifications,
    shortDescription: inLanguage(item.shortDescription, shown) ?? '',
    brand: brand === undefined ? undefined : { name: brand, logo: imageOf(item.brandLogo, brand) },
    images: item.images.map((image) => ({ ...image, alt: name })),
    variantCount: item.variants.length,
  };
}

export function toSpecified(item: ItemListing, wording: Wording): SpecifiedProduct {
  return {
    ...toSummary(item, wording),
    specifications: wording.specifications(item.values),
    variants: item.variants.map(({ id, name, imperialName, values }) => ({
      id,
      nameMetric: wording.text(name),
      nameImperial: wording.text(imperialName) || undefined,
      specifications: wording.specifications(values),
    })),
  };
}

export function toDetail(item: ItemRecord, related: readonly Relation[], wording: Wording): ProductDetail {
  const lines = (text: Text): string[] =>
    wording
      .text(text)
      .split('\n')
      .filter((line) => line !== '');
  return {
    ...toSpecified(item, wording),
    related,
    languages: writtenLanguagesOf(item),
    longDescription: readDescription(wording.text(item.longDescription)),
    highlights: item.highlights.map((highlight) => toHighlight(highlight, wording)),
    documents: item.documents.flatMap((document) => toDocument(document, wording)),
    video: videoOf(item),
    benefits: item.kind === 'service' ? lines(item.benefits) : [],
    details: item.kind === 'service' ? lines(item.details) : [],
  };
}

function videoOf({ video, videoImage }: Pick<HighlightRecord, 'video' | 'videoImage'>): Video | undefined {
  return video && { url: video.url, poster: imageOf(videoImage) };
}

function toHighlight(highlight: HighlightRecord, { text }: Wording): Highlight {
  return {
    name: text(highlight.name),
    shortDescription: text(highlight.shortDescription),
    longDescription: readDescription(text(highlight.longDescription)),
    image: imageOf(highlight.image),
    video: videoOf(highlight),
  };
}

function toDocument({ name, file, type, language, thumbnail }: DocumentRecord, wording: Wording): ProductDocument[] {
  if (!file) return [];
  return [
    {
      name: wording.text(name),
      url: file.url,
      fileName: file.fileName,
      extension: /\.(\w+)$/.exec(file.fileName)?.[1]?.toLowerCase() ?? '',
      sizeBytes: file.size,
      type: type && wording.term(type),
      contentLanguage: language,
      thumbnail: imageOf(thumbnail),
    },
  ];
}
