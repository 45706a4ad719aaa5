import { Mark, Node, type Attribute, type Extensions } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import type { z } from 'zod';
import { storedImage } from '~/domain/content/blocks/stored-blocks';
import { pictureOf, type Image } from '~/domain/media/image';
import { destinationOf, type Link } from '~/domain/sites/addresses/link';
import { parseTarget } from '~/domain/sites/addresses/link-target';
import { storedLink } from '~/domain/sites/stored-sites';

/** What is copied within the editor carries its data as JSON. A foreign page may use the same attribute for anything. */
function carried<Value>(element: HTMLElement, name: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(element.getAttribute(`data-${name}`) ?? ''));
  } catch {
    return undefined;
  }
}

function linkIn(element: HTMLElement): Link | undefined {
  const written = parseTarget(element.getAttribute('href')?.trim() ?? '');
  return carried(element, 'link', storedLink) ?? (written.ok ? written.value : undefined);
}

const imageIn = (element: HTMLElement): Image | undefined => carried(element, 'image', storedImage);

function attribute(name: string, parseHTML: (element: HTMLElement) => unknown): Record<string, Attribute> {
  return {
    [name]: { default: null, parseHTML, renderHTML: (attrs) => ({ [`data-${name}`]: JSON.stringify(attrs[name]) }) },
  };
}

/** It has no `href`, so that nothing in the editor can be followed. */
const LinkMark = Mark.create({
  name: 'link',
  priority: 1000,
  inclusive: false,
  addAttributes: () => attribute('link', linkIn),
  parseHTML: () => [{ tag: 'a', getAttrs: (element) => (linkIn(element) ? null : false) }],
  renderHTML: ({ HTMLAttributes }) => ['a', HTMLAttributes, 0],
});

/** A link without words of its own shows the name of what it leads to. */
const NamedLink = Node.create({
  name: 'namedLink',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => attribute('link', linkIn),
  parseHTML: () => [{ tag: 'span[data-link]', getAttrs: (element) => (linkIn(element) ? null : false) }],
  renderHTML: ({ node, HTMLAttributes }) => ['span', HTMLAttributes, destinationOf(node.attrs['link'] as Link)],
});

const Picture = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => attribute('image', imageIn),
  parseHTML: () => [{ tag: 'img[data-image]', getAttrs: (element) => (imageIn(element) ? null : false) }],
  renderHTML({ node, HTMLAttributes }) {
    const image = node.attrs['image'] as Image;
    return ['img', { ...HTMLAttributes, src: pictureOf(image, 'inline').src, alt: image.alt }];
  },
});

/** Exactly what the stored tree can hold. */
export const EXTENSIONS: Extensions = [
  StarterKit.configure({ heading: { levels: [2, 3, 4] }, link: false, strike: false, horizontalRule: false }),
  LinkMark,
  NamedLink,
  Picture,
  Table,
  TableRow,
  TableHeader.extend({ content: 'paragraph+' }),
  TableCell.extend({ content: 'paragraph+' }),
];
