import type { Permission } from '../../access/actor';
import { MARKETING_BACKGROUNDS } from '../../content/navigation/navigation';
import { THEMES } from '../../content/pages/page';
import type { EditorField, EditorFields } from '../fields/editor-fields';

export const COLLECTIONS = ['navigation', 'news', 'file', 'redirect', 'storyCategory', 'storyContact', 'form'] as const;
export type Collection = (typeof COLLECTIONS)[number];

/** Stands for the key of a record that is not there yet. No id or path is spelt so. */
export const NEW_RECORD = '';

const line: EditorField = { kind: 'line' };
const optional = (field: EditorField): EditorField => ({ ...field, isOptional: true });
const list = (itemName: string, of: EditorField): EditorField => ({ kind: 'list', itemName, of });
const group = (fields: EditorFields): EditorField => ({ kind: 'group', fields });
const flag: EditorField = { kind: 'flag' };
const link = optional({ kind: 'link' });
const image = optional({ kind: 'picture' });
const slug = optional({ kind: 'slug', name: 'recordSlug' });
const countries: EditorField = { kind: 'ticks', source: 'country' };
const theme: EditorField = { kind: 'choice', options: THEMES };

const entry = (beneath: EditorFields): EditorFields => ({
  title: { ...optional(line), name: 'menuTitle' },
  link,
  ...beneath,
  breadcrumbOverride: optional(line),
  countries,
  hidden: flag,
  hideSubItems: flag,
});
const items: EditorField = {
  kind: 'list',
  itemName: 'item',
  get of() {
    return group(entry({ items }));
  },
};
const sections = list('section', group({ title: optional(line), items }));

const NAVIGATION: EditorFields = {
  header: group({
    topItems: list(
      'item',
      group({
        ...entry({ sections }),
        marketingTitle: optional(line),
        marketingDescription: optional({ kind: 'paragraph' }),
        marketingSection: optional(
          group({ logo: image, backgroundColor: { kind: 'choice', options: MARKETING_BACKGROUNDS }, link }),
        ),
      }),
    ),
    homeItems: list('homePage', group({ pageId: { kind: 'pick', source: 'page' }, countries })),
    theme,
    hidden: flag,
  }),
  footer: group({ sections, contactLink: link, theme }),
};

const wording: EditorField = { kind: 'wording' };
const number = optional({ kind: 'number' });
const forTypes = (field: EditorField, ...values: string[]): EditorField => ({
  ...field,
  when: { key: 'type', values },
});
const QUESTION_TYPES = [
  'text',
  'longText',
  'email',
  'phone',
  'number',
  'date',
  'choice',
  'choices',
  'country',
  'product',
  'file',
  'consent',
];

const FORM: EditorFields = {
  title: wording,
  lead: optional(wording),
  fields: list(
    'question',
    group({
      label: wording,
      name: { ...line, name: 'fieldName' },
      type: { kind: 'choice', options: QUESTION_TYPES },
      options: forTypes(
        list('option', group({ label: optional(wording), value: { ...line, name: 'optionValue' } })),
        'choice',
        'choices',
      ),
      hint: optional(wording),
      error: optional(wording),
      required: optional(flag),
      half: optional(flag),
      hidden: forTypes(optional(flag), 'text'),
      maxLength: forTypes(number, 'text'),
      min: forTypes(number, 'number'),
      max: forTypes(number, 'number'),
      accept: forTypes(optional(list('extension', line)), 'file'),
      megabytes: forTypes(number, 'file'),
      maxFiles: forTypes(number, 'file'),
    }),
  ),
  submit: optional(wording),
  sent: optional(wording),
  compact: optional(flag),
  recipients: optional(
    list(
      'rule',
      group({
        to: list('address', line),
        countries: optional(list('country', line)),
        answers: optional(
          list('answer', group({ name: { ...line, name: 'fieldName' }, values: list('option', line) })),
        ),
      }),
    ),
  ),
};

/** All that is edited beside the pages. None has a draft: a save is on the site at once. */
export const RECORD_FIELDS: Readonly<Record<Collection, EditorFields>> = {
  navigation: NAVIGATION,
  news: { title: line, text: { kind: 'paragraph' }, publicationDate: { kind: 'date' }, link, image },
  file: {
    name: line,
    url: { kind: 'document', name: 'document' },
    protectedBy: optional({ kind: 'pick', source: 'page' }),
    gated: flag,
    withheld: optional(flag),
  },
  redirect: { previousUrl: line, target: { kind: 'link' } },
  storyCategory: { name: line, slug },
  storyContact: {
    name: line,
    slug,
    role: optional(line),
    biography: optional({ kind: 'paragraph' }),
    email: optional(line),
    phone: optional(line),
    image,
  },
  form: FORM,
};

export function permissionFor(collection: Collection): Permission {
  if (collection === 'form') return 'manage-forms';
  return collection === 'redirect' ? 'manage-redirects' : 'publish';
}
