import type { Image } from '~/domain/media/image';
import { videoSourceOf } from '~/domain/media/video';
import type { Language } from '~/domain/shared/language';
import type { ExternalLink, Link } from '~/domain/sites/addresses/link';
import type { Block } from '../blocks/blocks';
import { referencesOf, type BlockMapping } from '../blocks/map-blocks';
import type { PageHeading, Stage } from '../pages/page';
import { DRAFT_KEY_PARAMETER } from '../visit';

const PAGE_MEDIA_PATH = '/api/page-media';

/** The images, video files and linked assets of one text, in a fixed order: a private address names one by its place here. */
export function mediaOf(heading: PageHeading, blocks: readonly Block[]): Pick<Image, 'url' | 'resizeUrl'>[] {
  const { images, videoUrls, links } = referencesOf(blocks);
  const videos = videoUrls.filter((url) => videoSourceOf(url)?.kind === 'file').map((url) => ({ url }));
  return [...(heading.image ? [heading.image] : []), ...images, ...videos, ...links.filter(isAssetLink)];
}

function isAssetLink(link: Link): link is ExternalLink {
  return link.kind === 'external' && link.isAsset === true;
}

export interface MediaMapping extends Pick<BlockMapping<never, never>, 'image' | 'videoUrl'> {
  readonly link: (link: Link) => Link;
}

export const PUBLIC_MEDIA: MediaMapping = { image: (image) => image, videoUrl: (url) => url, link: (link) => link };

/** Swaps each source's address for one that is checked against the page at every request. */
export function privateMedia(
  text: { pageId: string; language: Language; stage: Stage; draftKey?: string },
  media: readonly { url: string }[],
): MediaMapping {
  const addressOf = (url: string): string | undefined => {
    const index = media.findIndex((item) => item.url === url);
    if (index === -1) return undefined;
    const proof = text.draftKey === undefined ? `stage=${text.stage}` : `${DRAFT_KEY_PARAMETER}=${text.draftKey}`;
    return `${PAGE_MEDIA_PATH}/${encodeURIComponent(text.pageId)}/${text.language}/${index}?${proof}`;
  };
  return {
    image: ({ url, resizeUrl, ...image }) => ({
      ...image,
      url: addressOf(url) ?? '',
      resizeUrl: resizeUrl && `${addressOf(url)}&size={width}x{height}-{fit}.{format}`,
    }),
    videoUrl: (url) => addressOf(url) ?? url,
    link: (link) => (isAssetLink(link) ? { kind: 'path', text: link.text, path: `hard:${addressOf(link.url)}` } : link),
  };
}
