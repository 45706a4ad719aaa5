import {
  choice,
  file,
  formName,
  group,
  line,
  link,
  list,
  optional,
  paragraph,
  picture,
  richText,
  video,
  type Fields,
} from './fields';

const title = optional(line);
const lead = optional(paragraph);
const image = optional(picture);
const links = { ...list('link', link), usual: [] };

/**
 * Every block, with its fields in reading order. Its type, stored form, site folder format, texts to translate and to
 * search, and what it points at all follow from here.
 */
export const BLOCK_FIELDS = {
  hero: {
    /** `cover` fills the width behind the text; `split` sets the image beside it. */
    layout: choice(['cover', 'split'], 'cover'),
    overline: optional(line),
    title: line,
    lead,
    image,
    links,
  },
  richText: { body: richText },
  imageText: {
    layout: choice(['imageLeft', 'imageRight', 'stretched', 'breakOut'], 'imageLeft'),
    overline: optional(line),
    title,
    body: { ...richText, usual: [] },
    image: picture,
    links,
  },
  teaserGrid: {
    title,
    lead,
    teasers: list('teaser', group({ title: line, text: optional(paragraph), image, link: optional(link) })),
  },
  keyFigures: { title, figures: list('figure', group({ value: line, label: { ...line, joinedBy: ' ' } })) },
  quote: { text: paragraph, author: line, role: optional({ ...line, joinedBy: ', ' }), image },
  accordion: { title, items: list('item', group({ title: line, body: richText })) },
  video: { title: line, url: video, caption: optional(paragraph), poster: image },
  downloads: { title, fileSlugs: list('file', file) },
  table: {
    title,
    head: list('column', { ...line, role: 'heading', joinedBy: ' · ' }),
    rows: list('row', list('column', { ...line, role: 'cell', joinedBy: ' · ' })),
    note: optional(paragraph),
  },
  callToAction: { title: line, text: optional(paragraph), links },
  form: {
    form: formName,
    title,
    lead,
    /** The file that a whitepaper form releases. */
    fileSlug: optional({ ...file, isGated: true }),
  },
  latestStories: { title },
} satisfies Readonly<Record<string, Fields>>;
