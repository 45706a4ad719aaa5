import type { Block } from '~/domain/content/blocks/blocks';
import { BLOCK_FIELDS } from '~/domain/content/blocks/declarations';
import type { Field } from '~/domain/content/blocks/fields';
import { mapBlock, referencesOf } from '~/domain/content/blocks/map-blocks';
import type { PageText } from '~/domain/content/pages/page';
import type { Image } from '~/domain/media/image';
import { fingerprint } from '~/domain/shared/fingerprint';
import { destinationOf, type Link } from '~/domain/sites/addresses/link';

// Pictures, videos, files and link targets never reach a translator. A language either borrows the source's or has its own.

export type IsBorrowed = (address: string) => boolean;

const addressOfImage = ({ url }: Image): string => url;
const addressOfLink = (link: Link): string =>
  destinationOf(link) + (link.kind === 'page' ? (link.pageParameters ?? '') : '');

export function addressesInBlock(block: Block): string[] {
  const { links, images, videoUrls, fileSlugs, gatedFileSlugs } = referencesOf([block]);
  return [...links.map(addressOfLink), ...images.map(addressOfImage), ...videoUrls, ...fileSlugs, ...gatedFileSlugs];
}

export function addressesIn(text: PageText | undefined): string[] {
  return text ? [...(text.image ? [addressOfImage(text.image)] : []), ...text.blocks.flatMap(addressesInBlock)] : [];
}

/** Fingerprints of what `text` points at because the source does, or did when `known` was noted. */
export function borrowedBy(
  text: PageText | undefined,
  source: PageText | undefined,
  known: readonly string[] = [],
): string[] {
  const ofSource = new Set([...known, ...addressesIn(source).map(fingerprint)]);
  return [...new Set(addressesIn(text).map(fingerprint))].filter((print) => ofSource.has(print));
}

export function withOwnImage(image: Image, former: Image | undefined, isBorrowed: IsBorrowed): Image {
  return former && !isBorrowed(addressOfImage(former)) ? { ...former, alt: image.alt } : image;
}

/** Where a block has several of a kind, only an unchanged wording shows which takes the place of which. */
export function withOwnReferences(block: Block, former: Block, isBorrowed: IsBorrowed, isLinedUp: boolean): Block {
  const [now, before] = [referencesOf([block]), referencesOf([former])];
  const inTurn = <Item>(items: readonly Item[], { length }: readonly unknown[]): (() => Item | undefined) => {
    const queue = items.length === length && (isLinedUp || length === 1) ? [...items] : [];
    return () => queue.shift();
  };
  const nextLink = inTurn(before.links, now.links);
  const nextImage = inTurn(before.images, now.images);
  const nextVideo = inTurn(before.videoUrls, now.videoUrls);

  return mapBlock<Link, Link>(withOwnFiles(block, former, isBorrowed), {
    image: (image) => withOwnImage(image, nextImage(), isBorrowed),
    link(link) {
      const own = nextLink();
      return own && !isBorrowed(addressOfLink(own)) ? { ...own, text: link.text } : link;
    },
    videoUrl(url) {
      const own = nextVideo();
      return own !== undefined && !isBorrowed(own) ? own : url;
    },
  });
}

function withOwnFiles(block: Block, former: Block, isBorrowed: IsBorrowed): Block {
  if (block.type !== former.type || addressesInBlock(former).every(isBorrowed)) return block;
  const files = Object.entries<Field>(BLOCK_FIELDS[block.type]).filter(([, field]) => holdsFiles(field));
  return { ...block, ...Object.fromEntries(files.map(([key]) => [key, Reflect.get(former, key)])) };
}

function holdsFiles(field: Field): boolean {
  return field.kind === 'list' ? holdsFiles(field.of) : field.kind === 'file';
}
