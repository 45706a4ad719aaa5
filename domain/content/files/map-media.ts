import type { Image } from '../../media/image';
import { mapLocalized, type Language, type Localized } from '../../shared/language';
import type { Link } from '../../sites/addresses/link';
import { mapBlock } from '../blocks/map-blocks';
import type { ContentSnapshot } from '../import/snapshot';
import type { Navigation } from '../navigation/navigation';
import type { PageDocument, PageText, Stage } from '../pages/page';
import type { DownloadFile } from './download-file';

/** Site and stage are those of a page. A record has neither. */
export interface MediaPlace {
  readonly language: Language;
  readonly siteId?: string;
  readonly stage?: Stage;
}

export interface ContentMediaMapping {
  readonly image: (image: Image, place: MediaPlace) => Image;
  readonly videoUrl: (url: string) => string;
  readonly file: (file: DownloadFile) => DownloadFile;
}

function withImage<Owner extends { readonly image?: Image }>(
  owner: Owner,
  mapping: ContentMediaMapping,
  place: MediaPlace,
): Owner {
  return owner.image ? { ...owner, image: mapping.image(owner.image, place) } : owner;
}

export function mapTextMedia(text: PageText, mapping: ContentMediaMapping, place: MediaPlace): PageText {
  const ofBlocks = {
    videoUrl: mapping.videoUrl,
    image: (image: Image) => mapping.image(image, place),
    link: (link: Link) => link,
  };
  return { ...withImage(text, mapping, place), blocks: text.blocks.map((block) => mapBlock(block, ofBlocks)) };
}

/** Rewrites every image, video and download of the content. */
export function mapMedia(snapshot: ContentSnapshot, mapping: ContentMediaMapping): ContentSnapshot {
  const mapDocument = ({ facts, texts }: PageDocument, stage: Stage): PageDocument => ({
    facts,
    texts: mapLocalized(texts, (text, language) =>
      mapTextMedia(text, mapping, { language, stage, siteId: facts.siteId }),
    ),
  });
  const mapRecord = <Owner extends { readonly image?: Image }>(versions: Localized<Owner>): Localized<Owner> =>
    mapLocalized(versions, (owner, language) => withImage(owner, mapping, { language }));
  const mapNavigation = ({ header, footer }: Navigation, language: Language): Navigation => {
    const topItems = header.topItems.map((item) => {
      const section = item.marketingSection;
      return section?.logo
        ? { ...item, marketingSection: { ...section, logo: mapping.image(section.logo, { language }) } }
        : item;
    });
    return { header: { ...header, topItems }, footer };
  };

  return {
    ...snapshot,
    pages: snapshot.pages.map(({ draft, published }) => ({
      draft: mapDocument(draft, 'DRAFT'),
      ...(published && { published: mapDocument(published, 'PUBLISHED') }),
    })),
    navigations: Object.fromEntries(
      Object.entries(snapshot.navigations).map(([siteId, versions]) => [siteId, mapLocalized(versions, mapNavigation)]),
    ),
    files: snapshot.files.map(mapping.file),
    storyContacts: snapshot.storyContacts.map(mapRecord),
    news: snapshot.news.map(mapRecord),
  };
}

export function mediaAddressesOf(snapshot: ContentSnapshot): string[] {
  const addresses = new Set<string>();
  const note = <Media extends { readonly url: string }>(media: Media): Media => {
    addresses.add(media.url);
    return media;
  };
  mapMedia(snapshot, { image: note, file: note, videoUrl: (url) => note({ url }).url });
  return [...addresses];
}
