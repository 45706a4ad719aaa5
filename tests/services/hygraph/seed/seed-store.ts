import type { DownloadFile } from '~/domain/content/download-file';
import type { ContentSnapshot } from '~/domain/content/snapshot';
import { inLanguage, mapLocalized, type Localized } from '~/domain/shared/language';
import type { AssetHost } from '../assets';
import { dateTime, keyOf, reference, version, type Store } from '../store';
import { pageEntry } from './pages';
import { addSystemData } from './sites';
import { createWriter, type Writer } from './writer';

/** Enters a snapshot as editors would enter it in Hygraph. Pages, sites and the like keep their ids. */
export function seedStore(snapshot: ContentSnapshot, assets: AssetHost): Store {
  const store: Store = new Map();
  const writer = createWriter(store, assets);
  addSystemData(snapshot, writer);
  addFiles(snapshot.files, writer);
  addNewsroom(snapshot, writer);
  for (const page of snapshot.pages) store.set(keyOf('Page', page.draft.facts.id), pageEntry(page, writer));
  for (const { previousUrl, target } of snapshot.redirects) {
    writer.add('SystemRedirect', version({ previousUrl, target: writer.link(target) }));
  }
  return store;
}

function addFiles(files: readonly DownloadFile[], writer: Writer): void {
  for (const { slug, gated, protectedBy } of new Map(files.map((file) => [file.slug, file])).values()) {
    const localizations = files
      .filter((file) => file.slug === slug)
      .map(({ language, name, url, size }) => [language, { name, file: writer.asset({ url, size }) }]);
    const fields = { slug, gated, protectedBy: reference('Page', protectedBy) };
    writer.add('DownloadFile', version(fields, Object.fromEntries(localizations)), slug);
  }
}

function addNewsroom({ storyCategories, storyContacts, news }: ContentSnapshot, { add, image, link }: Writer): void {
  const shared = <Value>(record: Localized<Value>) => inLanguage(record, 'en')!;

  for (const category of storyCategories) {
    const { slug } = shared(category);
    add(
      'StoryCategory',
      version(
        { slug },
        mapLocalized(category, ({ name }) => ({ name })),
      ),
      slug,
    );
  }
  for (const contact of storyContacts) {
    const { id, slug, email, phone } = shared(contact);
    const texts = mapLocalized(contact, ({ name, role, biography, image: portrait }) => ({
      name,
      role,
      biography,
      image: image(portrait),
    }));
    add('StoryContact', version({ slug, email, phone }, texts), id);
  }
  for (const item of news) {
    const { id, publicationDate } = shared(item);
    const texts = mapLocalized(item, ({ title, text, ...rest }) => ({
      title,
      text,
      link: link(rest.link),
      image: image(rest.image),
    }));
    add('NewsFeedItem', version({ publicationDate: dateTime(publicationDate) }, texts), id);
  }
}
