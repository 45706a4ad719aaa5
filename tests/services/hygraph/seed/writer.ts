import type { Image } from '~/domain/media/image';
import { languagesOf, mapLocalized, type Language, type Localized } from '~/domain/shared/language';
import type { Link } from '~/domain/sites/addresses/link';
import type { AssetHost } from '../assets';
import { PROJECT } from '../schema/generate-schema';
import { isLocalized, type ProjectField } from '../schema/project-types';
import { addPublished, reference, version, type Fields, type Reference, type Store, type Version } from '../store';

/** An entry or a component as one language sees it, with its components, assets and own entries inside it. */
export interface View extends Fields {
  readonly __typename: string;
}

export interface Writer {
  readonly defaultLanguage: Language;
  readonly assets: AssetHost;
  /** Keeps what the model localizes for each language, and the rest once, as Hygraph does. */
  merge(views: Localized<View>): Version;
  /** Adds a published entry, under a new id unless one is given. */
  add(views: Localized<View>, id?: string): Reference;
  asset(source: { url: string } & Fields): View;
  image(image: Image | undefined): View | undefined;
}

const LINK_COMPONENTS = {
  page: 'PageLink',
  path: 'PathLink',
  external: 'ExternalLink',
  product: 'ProductLink',
  service: 'ServiceLink',
};

export function view(__typename: string, fields: object): View {
  return { ...fields, __typename };
}

export function linkView(link: Link | undefined): View | undefined {
  return (
    link &&
    view(LINK_COMPONENTS[link.kind], {
      ...link,
      page: link.kind === 'page' ? reference('Page', link.pageId) : undefined,
    })
  );
}

const firstOf = <Value>(views: Localized<Value>) => views.en ?? Object.values(views)[0]!;
const fieldsOf = ({ __typename }: View) => PROJECT.types.get(__typename)!.fields;
const isView = (value: unknown): value is View => typeof value === 'object' && value !== null && '__typename' in value;

/** Equal for views that one component can stand for. */
function sharedPartOf(item: unknown): unknown {
  if (!isView(item)) return item ?? null;
  const shared = fieldsOf(item).filter(
    ({ kind, isList, isLocalized: localized }) => !localized && !(kind === 'component' && isList),
  );
  return [item.__typename, item.id, shared.map(({ name }) => [item[name]].flat().map(sharedPartOf))];
}

/** One list that holds each language's items in that language's order. */
function aligned(lists: Localized<readonly unknown[]>): Partial<Record<Language, unknown>>[] {
  const rows: { key: string; views: Partial<Record<Language, unknown>> }[] = [];
  for (const language of languagesOf(lists)) {
    let at = 0;
    for (const item of lists[language]!) {
      const key = JSON.stringify(sharedPartOf(item));
      const match = rows.findIndex((row, index) => index >= at && row.key === key);
      if (match === -1) rows.splice(at, 0, { key, views: {} });
      else at = match;
      rows[at++]!.views[language] = item;
    }
  }
  return rows.map(({ views }) => views);
}

export function createWriter(store: Store, assets: AssetHost, defaultLanguage: Language): Writer {
  let count = 0;
  const nextId = () => `c${String(++count).padStart(24, '0')}`;
  const add: Writer['add'] = (views, id = nextId()) => addPublished(store, firstOf(views).__typename, id, merge(views));

  function mergeOne({ kind }: ProjectField, items: Localized<unknown>): unknown {
    const views = Object.fromEntries(Object.entries(items).filter(([, item]) => isView(item))) as Localized<View>;
    const first = firstOf(views);
    if (!first) return firstOf(items);
    if (kind === 'relation') return add(withoutRepeatedAssets(views, defaultLanguage));
    const { fields, localizations } = merge(views);
    return { ...fields, __typename: first.__typename, id: first.id ?? nextId(), localizations };
  }

  function merge(views: Localized<View>): Version {
    const type = PROJECT.types.get(firstOf(views).__typename)!;
    const shared = type.fields
      .filter((field) => !field.isLocalized)
      .map((field) => {
        const values = mapLocalized(views, (each) => each[field.name]);
        if (field.kind === 'value') return [field.name, firstOf(values)];
        const lists = values as Localized<unknown[]>;
        return [
          field.name,
          field.isList ? aligned(lists).map((items) => mergeOne(field, items)) : mergeOne(field, values),
        ];
      });
    const localized = type.fields.filter((field) => field.isLocalized);
    const localizations = mapLocalized(views, (each) =>
      Object.fromEntries(localized.map(({ name }) => [name, each[name]])),
    );
    return version(Object.fromEntries(shared), isLocalized(type) ? localizations : undefined);
  }

  const asset: Writer['asset'] = (source) => view('Asset', { ...source, ...assets.upload(source.url) });
  return {
    assets,
    defaultLanguage,
    merge,
    add,
    asset,
    image: (image) => image && asset({ ...image, alternativeText: image.alt }),
  };
}

/** As after an ordinary upload, an asset has the default locale, and others only where it differs. */
function withoutRepeatedAssets(views: Localized<View>, defaultLanguage: Language): Localized<View> {
  const main = views[defaultLanguage] ?? firstOf(views);
  if (main.__typename !== 'Asset') return views;
  return {
    ...Object.fromEntries(Object.entries(views).filter(([, each]) => JSON.stringify(each) !== JSON.stringify(main))),
    [defaultLanguage]: main,
  };
}
