import type { Block, BlockType } from '~/domain/content/blocks';
import type { PageFacts } from '~/domain/content/page';
import type { Link } from '~/domain/shared/link';
import type { RichText } from '~/domain/shared/rich-text';
import { richTextTree } from './write-rich-text';

export const PAGE_MODELS = {
  content: 'ContentPage',
  story: 'Story',
  mediaRelease: 'MediaRelease',
  system: 'SystemPage',
} as const satisfies Record<PageFacts['kind'], string>;

/** The entries that a text may point at. */
export interface Entries {
  /** By address. */
  readonly assetIds: ReadonlyMap<string, string>;
  readonly pageKinds: ReadonlyMap<string, PageFacts['kind']>;
}

export function componentOf(type: BlockType): string {
  return `${type.charAt(0).toUpperCase()}${type.slice(1)}Block`;
}

export function connectAsset(
  file: { readonly url: string } | undefined,
  { assetIds }: Entries,
): { connect: { id: string } } | undefined {
  const id = file && assetIds.get(file.url);
  return id === undefined ? undefined : { connect: { id } };
}

/** The input that creates a block's component. */
export function blockInput(block: Block, entries: Entries): object {
  const { type: _type, id: _id, ...fields } = block;
  return {
    ...fields,
    ...('image' in block && { image: connectAsset(block.image, entries) }),
    ...('links' in block && { links: { create: block.links.map((link) => linkInput(link, entries)) } }),
    ...('body' in block && { body: bodyInput(block.body) }),
    ...particularInput(block, entries),
  };
}

function particularInput(block: Block, entries: Entries): object {
  switch (block.type) {
    case 'teaserGrid': {
      const create = block.teasers.map(({ image, link, ...texts }) => ({
        ...texts,
        image: connectAsset(image, entries),
        link: link && { create: linkInput(link, entries) },
      }));
      return { teasers: { create } };
    }
    case 'keyFigures':
      return { figures: { create: block.figures } };
    case 'accordion':
      return { items: { create: block.items.map(({ title, body }) => ({ title, body: bodyInput(body) })) } };
    case 'video': {
      const video = connectAsset(block, entries);
      return { poster: connectAsset(block.poster, entries), ...(video && { video, url: undefined }) };
    }
    case 'downloads':
      return { fileSlugs: undefined, files: { connect: block.fileSlugs.map((slug) => ({ slug })) } };
    case 'table':
      return { rows: { create: block.rows.map((cells) => ({ cells })) } };
    case 'form':
      return { fileSlug: undefined, file: block.fileSlug && { connect: { slug: block.fileSlug } } };
    default:
      return {};
  }
}

function bodyInput(body: RichText): object {
  return richTextTree(body, ({ url, resizeUrl }) => ({ src: url, handle: resizeUrl?.split('/').at(-1) }));
}

function linkInput(link: Link, { pageKinds }: Entries): object {
  const { text } = link;
  switch (link.kind) {
    case 'page': {
      const { pageId: id, pageParameters, openInNewTab } = link;
      const kind = pageKinds.get(id);
      const page = kind && { connect: { [PAGE_MODELS[kind]]: { id } } };
      return { PageLink: { text, page, pageParameters, openInNewTab } };
    }
    case 'path':
      return { PathLink: { text, path: link.path } };
    case 'external':
      return { ExternalLink: { text, url: link.url } };
    case 'product':
      return { ProductLink: { text, productSlug: link.productSlug } };
    case 'service':
      return { ServiceLink: { text, serviceSlug: link.serviceSlug } };
  }
}
