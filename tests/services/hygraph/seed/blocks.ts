import { componentOf } from '~/adapters/graphql/content/write-blocks';
import type { Block } from '~/domain/content/blocks';
import { reference, type Fields } from '../store';
import { richTextField } from './rich-text';
import { type Writer } from './writer';

export function blockComponent(block: Block, writer: Writer): Fields {
  return writer.component(componentOf(block.type), {
    ...block,
    ...('image' in block && { image: writer.image(block.image) }),
    ...('links' in block && { links: block.links.map(writer.link) }),
    ...('body' in block && { body: richTextField(block.body, writer) }),
    ...particularFields(block, writer),
  });
}

function particularFields(block: Block, writer: Writer): Fields {
  const { component, image, link } = writer;
  const file = (slug: string) => reference('DownloadFile', slug);

  switch (block.type) {
    case 'teaserGrid':
      return {
        teasers: block.teasers.map((teaser) =>
          component('Teaser', { ...teaser, image: image(teaser.image), link: link(teaser.link) }),
        ),
      };
    case 'keyFigures':
      return { figures: block.figures.map((figure) => component('KeyFigure', figure)) };
    case 'accordion':
      return {
        items: block.items.map(({ title, body }) =>
          component('AccordionItem', { title, body: richTextField(body, writer) }),
        ),
      };
    case 'video':
      return {
        poster: image(block.poster),
        ...(block.url.startsWith('/media/') && { url: undefined, video: writer.asset({ url: block.url }) }),
      };
    case 'downloads':
      return { files: block.fileSlugs.map(file) };
    case 'table':
      return { rows: block.rows.map((cells) => component('TableRow', { cells })) };
    case 'form':
      return { file: block.fileSlug && file(block.fileSlug) };
    default:
      return {};
  }
}
