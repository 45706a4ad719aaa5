import { mapMedia } from '../../content/files/map-media';
import type { ContentSnapshot } from '../../content/import/snapshot';
import { fileNameOf, mediaUrlsIn, type MediaItem, type MediaKind } from '../../media/media-items';

/** The library's entries for all that the content shows. A picture's first alternative text in each language stands for it. */
export function mediaItemsOf(content: ContentSnapshot): MediaItem[] {
  const items = new Map<string, MediaItem>();
  const entry = (url: string, kind: MediaKind): MediaItem =>
    items.get(url) ?? { url, kind, fileName: fileNameOf(url), alt: {}, isCurated: false };

  mapMedia(content, {
    image(shown, { language }) {
      const { alt, focus, ...image } = shown;
      const known = entry(image.url, 'picture');
      items.set(image.url, {
        focus,
        ...known,
        kind: 'picture',
        image,
        alt: { ...(alt && { [language]: alt }), ...known.alt },
      });
      return shown;
    },
    videoUrl(url) {
      items.set(url, entry(url, 'video'));
      return url;
    },
    file(file) {
      items.set(file.url, entry(file.url, 'document'));
      return file;
    },
  });
  return [...items.values()].filter(({ url }) => mediaUrlsIn(url).length > 0);
}
