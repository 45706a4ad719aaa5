import type { ResultOf } from 'gql.tada';
import type { Block } from '~/domain/content/blocks/blocks';
import type { Logger } from '~/domain/shared/logger';
import { isSafeAddress, type Link } from '~/domain/sites/addresses/link';
import type { blockFragment } from './block-fragment';
import { toImage } from './images';
import { toLink, toOptionalLink, type WireLink } from './links';
import { toRichText } from './rich-text';
import { filled } from './scalars';

export type WireBlock = ResultOf<typeof blockFragment>;

/** Nothing for a block that cannot be shown. */
export function toBlock(block: WireBlock, logger: Logger): Block | undefined {
  const { id } = block;
  const toLinks = (links: readonly WireLink[]): Link[] => links.map((link) => toLink(link, logger));

  switch (block.__typename) {
    case 'HeroBlock':
      return {
        type: 'hero',
        id,
        layout: block.heroLayout ?? 'cover',
        overline: filled(block.overline),
        title: block.requiredTitle,
        lead: filled(block.lead),
        image: toImage(block.image, logger),
        links: toLinks(block.links),
      };
    case 'RichTextBlock':
      return { type: 'richText', id, body: toRichText(block.body, logger) };
    case 'ImageTextBlock': {
      const image = toImage(block.image, logger);
      const body = toRichText(block.body, logger);
      if (!image) {
        logger.warn('An image-with-text block shows only its text: its image is missing or not published', { id });
        return { type: 'richText', id, body };
      }
      const headings = { overline: filled(block.overline), title: filled(block.title) };
      const layout = block.layout ?? 'imageLeft';
      return { type: 'imageText', id, layout, ...headings, body, image, links: toLinks(block.links) };
    }
    case 'TeaserGridBlock': {
      const teasers = block.teasers.map(({ title, text, image, link }) => ({
        title,
        text: filled(text),
        image: toImage(image, logger),
        link: toOptionalLink(link, logger),
      }));
      return { type: 'teaserGrid', id, title: filled(block.title), lead: filled(block.lead), teasers };
    }
    case 'KeyFiguresBlock':
      return {
        type: 'keyFigures',
        id,
        title: filled(block.title),
        figures: block.figures.map(({ value, label }) => ({ value, label })),
      };
    case 'QuoteBlock': {
      const { requiredText: text, author, role, image } = block;
      return { type: 'quote', id, text, author, role: filled(role), image: toImage(image, logger) };
    }
    case 'AccordionBlock': {
      const items = block.items.map(({ title, body }) => ({ title, body: toRichText(body, logger) }));
      return { type: 'accordion', id, title: filled(block.title), items };
    }
    case 'VideoBlock': {
      const url = block.video?.url ?? block.url?.trim() ?? '';
      if (!isSafeAddress(url)) {
        logger.warn('Skipped a video block without a safe address', { id });
        return undefined;
      }
      const poster = toImage(block.poster, logger);
      return { type: 'video', id, title: block.requiredTitle, caption: filled(block.caption), url, poster };
    }
    case 'DownloadsBlock':
      return { type: 'downloads', id, title: filled(block.title), fileSlugs: block.files.map(({ slug }) => slug) };
    case 'TableBlock': {
      const rows = block.rows.map(({ cells }) => cells);
      return { type: 'table', id, title: filled(block.title), head: block.head, rows, note: filled(block.note) };
    }
    case 'CallToActionBlock': {
      const { requiredTitle: title, text, links } = block;
      return { type: 'callToAction', id, title, text: filled(text), links: toLinks(links) };
    }
    case 'FormBlock': {
      const { form, title, lead, file } = block;
      return { type: 'form', id, form: form.trim(), title: filled(title), lead: filled(lead), fileSlug: file?.slug };
    }
    case 'LatestStoriesBlock':
      return { type: 'latestStories', id, title: filled(block.title) };
    default:
      logger.warn('Skipped an unknown block', { id, type: block.__typename });
      return undefined;
  }
}
