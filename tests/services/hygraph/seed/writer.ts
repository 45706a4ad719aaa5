import type { Image } from '~/domain/shared/image';
import type { Link } from '~/domain/shared/link';
import type { AssetHost } from '../assets';
import { addPublished, reference, version, type Fields, type Reference, type Store, type Version } from '../store';

export interface Writer {
  readonly assets: AssetHost;
  /** Adds a published entry, under a new id unless one is given. */
  add(model: string, draft: Version, id?: string): Reference;
  component(name: string, fields: Fields): Fields;
  asset(source: { url: string } & Fields): Reference;
  image(image: Image | undefined): Reference | undefined;
  link(link: Link | undefined): Fields | undefined;
}

const LINK_COMPONENTS = {
  page: 'PageLink',
  path: 'PathLink',
  external: 'ExternalLink',
  product: 'ProductLink',
  service: 'ServiceLink',
};

export function createWriter(store: Store, assets: AssetHost): Writer {
  let count = 0;
  const nextId = () => `c${String(++count).padStart(24, '0')}`;
  const add: Writer['add'] = (model, draft, id = nextId()) => addPublished(store, model, id, draft);
  const component: Writer['component'] = (name, fields) => ({ __typename: name, id: nextId(), ...fields });
  // As after an ordinary upload, an asset has only the default locale.
  const asset: Writer['asset'] = (source) =>
    add('Asset', version({}, { en: { ...source, ...assets.upload(source.url) } }));

  return {
    assets,
    add,
    component,
    asset,
    image: (image) => image && asset({ ...image, alternativeText: image.alt }),
    link: (link) =>
      link &&
      component(LINK_COMPONENTS[link.kind], {
        ...link,
        ...(link.kind === 'page' && { page: reference('Page', link.pageId) }),
      }),
  };
}
