import { freeKey } from '~/domain/shared/free-key';
import { may, mayChangeEverywhere, reaches, type Actor } from '../../access/actor';
import type { CatalogueFiles, CatalogueUse } from '../../catalogue/office/catalogue-files';
import type { DownloadFile } from '../../content/files/download-file';
import { mapMedia, mapTextMedia, type ContentMediaMapping, type MediaPlace } from '../../content/files/map-media';
import { mediaIdsIn, type IsPublicMedia } from '../../content/files/public-media';
import { fileSlugsOf, mention } from '../../content/pages/mentions';
import type { Sites } from '../../content/sites';
import type { Image } from '../../media/image';
import type { MediaLibrary } from '../../media/media';
import { mediaUrlsIn, type MediaDescription, type MediaItem, type MediaItems } from '../../media/media-items';
import { timestamp } from '../../shared/clock';
import { fingerprint } from '../../shared/fingerprint';
import { languagesOf, mapLocalized, type Language, type Localized } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import { tidyLine } from '../../shared/typed-text';
import { writeDrafts, type DraftPorts } from '../drafts/change-draft';
import { addedBy, barredAmong } from '../fields/barred-files';
import { isSame } from '../fields/editor-fields';
import type { Note } from '../make-change';
import { contentAround } from '../records/content-part';
import { factsOfMedium, rewriteContent, type RecordWritePorts } from '../records/rewrite-content';
import type { PageOutline } from '../tree/page-outlines';
import { visibleOutlines } from '../tree/visible-outlines';

export interface MediaUses {
  readonly pages: readonly PageOutline[];
  readonly products: readonly CatalogueUse[];
  readonly records: readonly ('navigation' | 'news' | 'storyContact')[];
  /** The downloads that give it out, in any one language. */
  readonly downloads: readonly DownloadFile[];
}

const isUsed = ({ pages, products, records, downloads }: MediaUses): boolean =>
  pages.length + products.length + records.length + downloads.length > 0;

export interface MediaDetails extends MediaUses {
  readonly item: MediaItem;
  /** Stands for its description. */
  readonly version: string;
  readonly isUsed: boolean;
  readonly audience: 'everyone' | 'admitted' | 'staff';
}

export type MediaRefusal = 'forbidden' | 'notFound' | 'conflict' | 'wrongKind' | 'in-use';
type Done<Value = void> = Promise<Result<Value, MediaRefusal>>;

/** The library's files together with the content that shows them. */
export interface MediaKeeping {
  details(actor: Actor, url: string): Done<MediaDetails>;
  /** Carries it to each use that has not been given its own: into drafts, and for a publisher onto the site. */
  describe(actor: Actor, url: string, seen: string, description: MediaDescription): Done;
  /** On the site and in drafts, at once. */
  replace(actor: Actor, url: string, newUrl: string): Done;
  remove(actor: Actor, url: string, seen: string): Done;
  /** The slug of the download that gives the file out. A new one is withheld until a page offers it. */
  offer(actor: Actor, url: string, language: Language): Done<string>;
}

interface Ports extends DraftPorts, RecordWritePorts {
  readonly sites: Pick<Sites, 'tree'>;
  readonly mediaItems: MediaItems;
  readonly mediaLibrary: MediaLibrary;
  readonly isPublicMedia: IsPublicMedia;
  readonly catalogueFiles: CatalogueFiles;
}

const versionOf = ({ alt, focus }: MediaDescription): string => fingerprint({ alt, focus });

export function createMediaKeeping(ports: Ports): MediaKeeping {
  const { mediaItems, publishingStore: store, schedule } = ports;

  const withItem = <Value = void>(
    actor: Actor,
    url: string,
    work: (item: MediaItem, note: Note) => Done<Value>,
  ): Done<Value> =>
    writeDrafts<Value, MediaRefusal>(actor, ports, async (note) => {
      const [item] = await mediaItems.find([url]);
      return item ? work(item, note) : fail('notFound');
    });

  async function usesOf(url: string): Promise<MediaUses> {
    const { navigations, news, storyContacts, files } = await store.records();
    const downloads = [...new Map(files.filter((file) => file.url === url).map((file) => [file.slug, file])).values()];
    const mentions = [
      ...mediaIdsIn(url).map((id) => mention('media', id)),
      ...downloads.map(({ slug }) => mention('file', slug)),
    ];
    const records = { navigation: navigations, news, storyContact: storyContacts };
    return {
      downloads,
      products: await ports.catalogueFiles.usesOf(url),
      pages: await ports.pageOutlines.byIds(await store.mentioning(mentions)),
      records: (['navigation', 'news', 'storyContact'] as const).filter((name) =>
        mediaUrlsIn(records[name]).includes(url),
      ),
    };
  }

  /** A page that links the slug already would come by the file. */
  async function unusedSlug(name: string, taken: readonly string[]): Promise<string> {
    const slug = freeKey(name, taken);
    return (await store.mentioning([mention('file', slug)])).length > 0 ? unusedSlug(name, [...taken, slug]) : slug;
  }

  async function rewrite(actor: Actor, url: string, mapping: ContentMediaMapping): Promise<void> {
    const showing = await store.mentioning(mediaIdsIn(url).map((id) => mention('media', id)));
    await rewriteContent(
      actor,
      await contentAround(showing, store),
      async (content) => ok(mapMedia(content, mapping)),
      ports,
    );
    // What is approved for later would else bring the old file back.
    for (const change of await schedule.list()) {
      const editions = mapLocalized(
        change.editions,
        (edition, language) =>
          edition && {
            ...edition,
            text: mapTextMedia(edition.text, mapping, { language, siteId: edition.facts.siteId, stage: 'PUBLISHED' }),
          },
      );
      if (!isSame(editions, change.editions) && (await schedule.remove(change.id)))
        await schedule.add({ ...change, editions });
    }
  }

  return {
    async details(actor, url) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      const [item] = await mediaItems.find([url]);
      if (!item) return fail('notFound');
      const uses = await usesOf(url);
      const pages = await store.pages(uses.pages.map(({ id }) => id));
      const isLive = pages.some(
        ({ published }) =>
          published &&
          !ports.embargo(published.facts) &&
          (mediaUrlsIn(published).includes(url) ||
            uses.downloads.some(({ slug }) => fileSlugsOf(published).includes(slug))),
      );
      const audience = (await ports.isPublicMedia(url)) ? 'everyone' : isLive ? 'admitted' : 'staff';
      const visible = await visibleOutlines(actor, uses.pages, ports.sites);
      return ok({ ...uses, pages: visible, item, audience, isUsed: isUsed(uses), version: versionOf(item) });
    },

    describe: (actor, url, seen, typed) =>
      withItem(actor, url, async (item, note) => {
        if (seen !== versionOf(item)) return fail('conflict');
        const tidied = mapLocalized({ ...item.alt, ...typed.alt }, (text) => tidyLine(text).normalize('NFC'));
        const alt: Localized<string> = Object.fromEntries(Object.entries(tidied).filter(([, text]) => text !== ''));
        const described = { alt, focus: typed.focus };
        if (versionOf(described) === seen) return ok();
        const changed = languagesOf({ ...item.alt, ...alt }).filter((language) => alt[language] !== item.alt[language]);
        if (!reaches({ ...actor, siteIds: [] }, '', changed)) return fail('forbidden');

        await mediaItems.save({ ...item, ...described, isCurated: true });
        function image(shown: Image, { language, siteId, stage }: MediaPlace): Image {
          const isOurs =
            siteId === undefined
              ? mayChangeEverywhere(actor)
              : reaches(actor, siteId, [language]) && (stage === 'DRAFT' || may(actor, 'publish'));
          if (shown.url !== url || !isOurs) return shown;
          const takesAlt = changed.includes(language) && [item.alt[language], ''].includes(shown.alt);
          return {
            ...shown,
            alt: takesAlt ? (alt[language] ?? '') : shown.alt,
            focus: isSame(shown.focus, item.focus) ? typed.focus : shown.focus,
          };
        }
        await rewrite(actor, url, { image, videoUrl: (address) => address, file: (file) => file });
        note({ action: 'describe file', subject: item.fileName });
        return ok();
      }),

    async replace(actor, url, newUrl) {
      if (!mayChangeEverywhere(actor)) return fail('forbidden');
      const facts = await factsOfMedium(newUrl, ports.mediaLibrary);
      return withItem(actor, url, async (old, note) => {
        const [item] = await mediaItems.find([newUrl]);
        if (!item || !facts) return fail('notFound');
        if (item.kind !== old.kind) return fail('wrongKind');
        const inCatalogue = await ports.catalogueFiles.replace(actor, url, { file: facts, image: item.image });
        if (!inCatalogue.ok) return fail('forbidden');

        await mediaItems.save({ ...item, alt: { ...old.alt, ...item.alt }, isCurated: true });
        await rewrite(actor, url, {
          image: (shown) =>
            shown.url === url ? { url: newUrl, ...item.image, alt: shown.alt, focus: item.focus } : shown,
          videoUrl: (address) => (address === url ? newUrl : address),
          file: (file) => (file.url === url ? { ...file, ...facts } : file),
        });
        note({ action: 'replace file', subject: old.fileName, detail: item.fileName });
        return ok();
      });
    },

    remove: (actor, url, seen) =>
      withItem(actor, url, async (item, note) => {
        if (!mayChangeEverywhere(actor)) return fail('forbidden');
        if (seen !== versionOf(item)) return fail('conflict');
        const uses = await usesOf(url);
        if (isUsed(uses)) return fail('in-use');
        await mediaItems.remove(url);
        note({ action: 'remove file', subject: item.fileName });
        return ok();
      }),

    async offer(actor, url, language) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      const facts = await factsOfMedium(url, ports.mediaLibrary);
      return withItem<string>(actor, url, async ({ fileName }, note) => {
        const { files } = await store.records();
        const giving = files.filter((file) => file.url === url);
        const barred = await barredAmong(giving, actor, ports);
        const known = giving.find(({ slug }) => !barred.has(slug));
        if (known || !facts) return known ? ok(known.slug) : fail('notFound');

        const name = fileName.replace(/\.[^.]*$/, '');
        const slug = await unusedSlug(
          name,
          files.map((file) => file.slug),
        );
        await store.writeFiles([addedBy(actor, { ...facts, slug, name, language, gated: false, withheld: true })]);
        await ports.editLog.note(`file ${slug}`, { author: actor.name, at: timestamp(ports.clock) });
        await ports.contentEvents.raise({ scopes: ['content'] });
        note({ action: 'add download', subject: slug });
        return ok(slug);
      });
    },
  };
}
