import { referencesOf } from '~/domain/content/blocks/map-blocks';
import { releasedFileSlugs } from '~/domain/content/files/file-mentions';
import { filesBySlug, keyOf as sharedValueOf } from '~/domain/content/import/import-entries';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import { mapLocalized, type Language } from '~/domain/shared/language';
import type { AssetHost } from '../assets';
import { dateTime, keyOf, reference, type Store } from '../store';
import { pageEntry } from './pages';
import { addSystemData } from './sites';
import { createWriter, linkView, view, type Writer } from './writer';

/** Enters a snapshot as editors would enter it in Hygraph. Pages, sites and the like keep their ids. */
export function seedStore(snapshot: ContentSnapshot, assets: AssetHost, defaultLanguage: Language): Store {
  const store: Store = new Map();
  const writer = createWriter(store, assets, defaultLanguage);

  addSystemData(snapshot, writer);
  addFiles(snapshot, writer);
  addNewsroom(snapshot, writer);
  for (const page of snapshot.pages) store.set(keyOf('Page', page.draft.facts.id), pageEntry(page, writer));
  for (const { previousUrl, target } of snapshot.redirects) {
    writer.add({ [defaultLanguage]: view('SystemRedirect', { previousUrl, target: linkView(target) }) });
  }
  return store;
}

/** An editor sets by hand only what does not follow from the published pages' blocks. */
function addFiles({ files, pages }: ContentSnapshot, writer: Writer): void {
  const offers = pages.flatMap(({ published }) => {
    const blocks = Object.values(published?.texts ?? {}).flatMap((text) => text.blocks);
    const released = releasedFileSlugs(blocks);
    return [...referencesOf(blocks).fileSlugs, ...released].map((slug) => ({
      slug,
      pageId: published!.facts.id,
      isGated: released.includes(slug),
    }));
  });

  for (const [slug, versions] of filesBySlug(files)) {
    const own = offers.filter((offer) => offer.slug === slug);
    const views = mapLocalized(versions, ({ name, url, size, gated, protectedBy, withheld, draftOnly }) =>
      view('DownloadFile', {
        slug,
        name,
        file: writer.asset({ url, size }),
        public: own.length === 0 && !protectedBy && !withheld && !draftOnly,
        gated: gated && !own.some(({ isGated }) => isGated),
        protectedBy: own.some(({ pageId }) => pageId === protectedBy) ? undefined : reference('Page', protectedBy),
      }),
    );
    writer.add(views, slug);
  }
}

function addNewsroom({ storyCategories, storyContacts, news }: ContentSnapshot, { add, image }: Writer): void {
  for (const category of storyCategories) {
    add(
      mapLocalized(category, (each) => view('StoryCategory', each)),
      sharedValueOf(category, 'slug'),
    );
  }
  for (const contact of storyContacts) {
    add(
      mapLocalized(contact, (each) => view('StoryContact', { ...each, image: image(each.image) })),
      sharedValueOf(contact, 'id'),
    );
  }
  for (const item of news) {
    const views = mapLocalized(item, (each) =>
      view('NewsFeedItem', {
        ...each,
        publicationDate: dateTime(each.publicationDate),
        link: linkView(each.link),
        image: image(each.image),
      }),
    );
    add(views, sharedValueOf(item, 'id'));
  }
}
