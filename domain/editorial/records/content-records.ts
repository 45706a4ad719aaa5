import { freeKey } from '~/domain/shared/free-key';
import { reaches, worksOn, type Actor } from '../../access/actor';
import { checkReferences } from '../../content/checks/check-references';
import { withoutImpliedFileAccess } from '../../content/files/file-access';
import type { ContentSnapshot } from '../../content/import/snapshot';
import type { Sites } from '../../content/sites';
import type { MediaFile, MediaLibrary } from '../../media/media';
import { canonicalJson } from '../../shared/canonical-json';
import { ENGLISH, inLanguage, languagesOf, mapLocalized, type Language } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import type { Network } from '../../sites/network';
import { storedLink } from '../../sites/stored-sites';
import { writeDrafts, type DraftPorts } from '../drafts/change-draft';
import { partOf } from '../drafts/working-copy';
import { addedBy, barredAmong } from '../fields/barred-files';
import { blankValues, isSame, textOf, type Values } from '../fields/editor-fields';
import type { Note } from '../make-change';
import { addsFlaws } from '../plan-change';
import { carryOver } from './carry-over';
import { contentAround } from './content-part';
import { redirectsAfterRenaming } from './moved-slugs';
import {
  mayKeep,
  type Faults,
  type ListedRecord,
  type RecordAddress,
  type RecordDesk,
  type RecordRefusal,
} from './record-desk';
import { faultsOf, isSlugTaken, judgeRecord } from './record-faults';
import { NEW_RECORD, RECORD_FIELDS } from './record-fields';
import { SHELVES, type ContentCollection, type RecordVersions } from './record-shelves';
import { factsOfMedium, rewriteContent, type RecordWritePorts } from './rewrite-content';

interface Ports extends DraftPorts, RecordWritePorts {
  readonly mediaLibrary: MediaLibrary;
  readonly sites: Pick<Sites, 'network'>;
  readonly fallbackLanguage: Language;
}

type Saving = ReturnType<RecordDesk['save']>;

export function createContentRecords(collection: ContentCollection, ports: Ports): RecordDesk {
  const { publishingStore: store, fallbackLanguage } = ports;
  const [shelf, fields] = [SHELVES[collection], RECORD_FIELDS[collection]];
  const shownIn = (versions: RecordVersions, language: Language): Values => ({
    ...inLanguage(versions, { language, fallbackLanguage }),
  });
  const versionOf = (shown: object): string => ports.signer.fingerprint('record', canonicalJson(shown));
  const copyIn = (versions: RecordVersions | undefined, language: Language): Values =>
    versions ? partOf(shownIn(versions, language), fields) : blankValues(fields);

  /** A file's access as its author set it follows from the pages that offer it. */
  async function authored(key?: string): Promise<ContentSnapshot> {
    if (collection !== 'file' || key === undefined) return { ...(await store.records()), pages: [] };
    return withoutImpliedFileAccess(await contentAround([], store));
  }

  /** A navigation is its site's, and all else the main site's. */
  const siteOf = (key: string, { main }: Network): string => (collection === 'navigation' ? key : main.id);

  async function barredKeys(actor: Actor, key?: string): Promise<ReadonlySet<string>> {
    if (collection !== 'file') return new Set();
    const { files } = await store.records();
    return barredAmong(
      files.filter(({ slug }) => slug === (key ?? slug)),
      actor,
      ports,
    );
  }

  async function open(
    actor: Actor,
    { key, language }: RecordAddress,
    network: Network,
  ): ReturnType<RecordDesk['open']> {
    if (!mayKeep(actor, collection) || !worksOn(actor, siteOf(key, network))) return fail('forbidden');
    if ((await barredKeys(actor, key)).has(key)) return fail('notFound');
    const versions = shelf.take(await authored(key)).get(key);
    if (!versions && (key !== NEW_RECORD || collection === 'navigation')) return fail('notFound');
    const copy = copyIn(versions, language);
    const languages = collection === 'redirect' ? [] : languagesOf(versions ?? {});
    return ok({
      key,
      language,
      copy,
      languages,
      version: versionOf(copy),
      wholeVersion: versionOf(versions ?? {}),
      lastEdit: await ports.editLog.last(`${collection} ${key}`),
    });
  }

  function keyFor(key: string, values: Values, taken: readonly string[]): string {
    if (collection === 'redirect') return textOf(values['previousUrl']);
    if (collection === 'storyCategory' && values['slug'] !== undefined) return textOf(values['slug']);
    return key === NEW_RECORD ? freeKey(textOf(values['title'] ?? values['name']), taken) : key;
  }

  function edited(
    old: RecordVersions,
    key: string,
    language: Language,
    values: Values,
    media: MediaFile | undefined,
  ): RecordVersions {
    const before = shownIn(old, language);
    const cleared = Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
    const own = {
      ...shelf.identity(key, language),
      ...before,
      ...cleared,
      ...('slug' in fields && { slug: key }),
      ...values,
      ...(collection === 'file' && { language }),
    };
    const others = mapLocalized(old, (other) => carryOver(fields, before, own, { ...other }));
    return mapLocalized({ ...others, [language]: own }, (version) =>
      version['url'] === media?.url ? { ...version, ...media } : version,
    );
  }

  async function change(
    actor: Actor,
    siteId: string,
    stored: ContentSnapshot,
    edit: (records: Map<string, RecordVersions>) => RecordRefusal | Faults | undefined,
  ): Promise<Result<void, RecordRefusal | Faults>> {
    return rewriteContent<RecordRefusal | Faults>(
      actor,
      stored,
      async (content) => {
        const [before, records] = [shelf.take(content), shelf.take(content)];
        const refusal = edit(records);
        if (refusal) return fail(refusal);
        const touched = [...before.keys(), ...records.keys()].flatMap((key) => {
          const [was, is] = [before.get(key) ?? {}, records.get(key) ?? {}];
          return languagesOf({ ...was, ...is }).filter((language) => !isSame(was[language], is[language]));
        });
        if (!reaches(actor, siteId, touched)) return fail('forbidden');
        const [was] = [...before].filter(([key, versions]) => !isSame(versions, records.get(key)));
        const [is] = [...records].filter(([key, versions]) => !isSame(versions, before.get(key)));
        const redirects =
          was && is ? redirectsAfterRenaming(collection, was[1], is[1], content.redirects) : content.redirects;
        const after = { ...content, redirects, ...shelf.put(records) };
        if (records.size < before.size && addsFlaws(checkReferences, content, after)) return fail('in-use');
        const faults = await faultsOf(collection, content, after, ports);
        const files = after.files.map((file) =>
          file.slug === is?.[0] && collection === 'file' ? addedBy(actor, file) : file,
        );
        return faults ? fail(faults) : ok({ ...after, files });
      },
      ports,
    );
  }

  const writing = <Value, Refusal>(actor: Actor, work: (note: Note) => Promise<Result<Value, Refusal>>) =>
    writeDrafts<Value, Refusal | 'forbidden'>(actor, ports, async (note) =>
      mayKeep(actor, collection) ? work(note) : fail('forbidden'),
    );

  const remove: RecordDesk['remove'] = async (actor, key, seen) => {
    const { main } = await ports.sites.network();
    return writing<void, RecordRefusal>(actor, async (note) => {
      if ((await barredKeys(actor, key)).has(key)) return fail('notFound');
      const versions = shelf.take(await authored(key)).get(key);
      if (versions && versionOf(versions) !== seen) return fail('conflict');
      // No index knows which stories name a category or an author.
      const stored = await (collection.startsWith('story') ? ports.contentStore.read() : contentAround([], store));
      const outcome = await change(actor, main.id, stored, (records) => (records.delete(key) ? undefined : 'notFound'));
      if (!outcome.ok) return fail(typeof outcome.error === 'string' ? outcome.error : 'in-use');
      note({ action: `remove ${collection}`, subject: key });
      return ok();
    });
  };

  return {
    open: async (actor, address) => open(actor, address, await ports.sites.network()),
    remove: collection === 'navigation' ? undefined : remove,

    async list(actor, language) {
      if (!mayKeep(actor, collection)) return fail('forbidden');
      const [content, network] = [await authored(), await ports.sites.network()];
      const barred = await barredKeys(actor);
      return ok(
        [...shelf.take(content)]
          .filter(([key]) => worksOn(actor, siteOf(key, network)) && !barred.has(key))
          .map(([key, versions]): ListedRecord => {
            const { title, name, publicationDate, target } = shownIn(versions, language);
            const site = collection === 'navigation' ? content.system.sites.find(({ id }) => id === key) : undefined;
            return {
              key,
              title: site?.name ?? textOf(title ?? name ?? key),
              languages: collection === 'redirect' ? [] : languagesOf(versions),
              date: textOf(publicationDate) || undefined,
              target: storedLink.safeParse(target).data,
            };
          }),
      );
    },

    async save(actor, { key, language, seen, copy }) {
      if (!mayKeep(actor, collection)) return fail('forbidden');
      const network = await ports.sites.network();
      const media = await factsOfMedium(textOf(copy['url']), ports.mediaLibrary);

      return writing(actor, async (note): Saving => {
        const current = await open(actor, { key, language }, network);
        if (!current.ok) return current;
        if (current.value.version !== seen) return fail('conflict');
        if (key !== NEW_RECORD && isSame(copy, current.value.copy)) return current;
        const judged = await judgeRecord(collection, { copy, before: current.value.copy }, actor, ports);
        if (!judged) return fail('invalid');
        if (Object.keys(judged.complaints).length > 0) return fail({ complaints: judged.complaints });

        let newKey = key;
        const stored = await (collection === 'storyCategory'
          ? ports.contentStore.read()
          : contentAround(judged.pageIds, store));
        const outcome = await change(actor, siteOf(key, network), stored, (records): Faults | undefined => {
          const old = records.get(key) ?? {};
          newKey = keyFor(key, judged.value, [...records.keys()]);
          if (isSlugTaken(records, key, judged.value)) return { complaints: { slug: 'address-taken' } };
          if (newKey !== key && records.has(newKey)) return { complaints: { previousUrl: 'taken' } };
          if (newKey !== key) records.delete(key);
          records.set(newKey, edited(old, newKey, collection === 'redirect' ? ENGLISH : language, judged.value, media));
          return undefined;
        });
        if (!outcome.ok) return outcome;
        note({ action: `save ${collection}`, subject: newKey, detail: language });
        return open(actor, { key: newKey, language }, network);
      });
    },
  };
}
