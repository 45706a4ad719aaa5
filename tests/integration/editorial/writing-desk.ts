import { granted, OPERATOR, type Actor } from '~/domain/access/actor';
import type { WorkingCopy } from '~/domain/editorial/drafts/working-copy';
import type { Values } from '~/domain/editorial/fields/editor-fields';
import type { ContentCollection } from '~/domain/editorial/records/record-shelves';
import type { Language } from '~/domain/shared/language';
import type { Result } from '~/domain/shared/result';
import { folderWith, type Files } from '../../adapters/site-folder/small-site';
import { deskWith } from './desk';

export const WRITER: Actor = { name: 'Wanda', staffId: 'w', permissions: ['edit-content'] };
export const PUBLISHER: Actor = {
  name: 'Paul',
  staffId: 'p',
  permissions: ['edit-content', 'publish', 'manage-redirects', 'manage-forms'],
};

export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

export const withHeading = (heading: Values) => (copy: WorkingCopy) => ({
  ...copy,
  heading: { ...copy.heading, ...heading },
});
export const withSettings = (settings: Values) => (copy: WorkingCopy) => ({
  ...copy,
  settings: { ...copy.settings, ...settings },
});
export const withBlocks =
  (...blocks: WorkingCopy['blocks']) =>
  (copy: WorkingCopy) => ({ ...copy, blocks });

/** The editor's desk, with what the editing screens can do. */
export async function writingDesk(files: Files = {}) {
  const desk = await deskWith(files);
  const { ports } = desk;
  const editing = ports.editing!;
  const open = async (pageId: string, language: Language = 'en') =>
    valueOf(await editing.drafts.open(WRITER, pageId, language, await desk.visit()));

  async function type(
    pageId: string,
    change: (copy: WorkingCopy) => WorkingCopy,
    language: Language = 'en',
    actor = WRITER,
  ) {
    const { version, copy } = await open(pageId, language);
    // As it travels.
    const sent = JSON.parse(JSON.stringify(change(copy!))) as WorkingCopy;
    return editing.drafts.save(actor, { pageId, language, seen: version, copy: sent }, await desk.visit());
  }

  const recordsOf = (collection: ContentCollection | 'form') =>
    collection === 'form' ? ports.formRecords : editing.records(collection);

  /** Without `seen`, as it is now. */
  async function remove(collection: ContentCollection | 'form', key: string, seen?: string) {
    const { wholeVersion } = valueOf(await recordsOf(collection).open(PUBLISHER, { key, language: 'en' }));
    return recordsOf(collection).remove!(PUBLISHER, key, seen ?? wholeVersion);
  }

  async function keep(
    collection: ContentCollection | 'form',
    key: string,
    change: (copy: Values) => Values,
    language: Language = 'en',
    actor = PUBLISHER,
  ) {
    const records = recordsOf(collection);
    const { version, copy } = valueOf(await records.open(PUBLISHER, { key, language }));
    return records.save(actor, { key, language, seen: version, copy: change(copy) });
  }

  return {
    ...desk,
    editing,
    open,
    type,
    keep,
    remove,
    create: async (title: string, parentId?: string) =>
      valueOf(
        await editing.pages.create(
          WRITER,
          { kind: 'content', siteId: 'main', language: 'en', title, parentId },
          (await desk.visit()).network,
        ),
      ),
    draftOf: async (pageId: string) => (await ports.publishingStore.page(pageId))!.draft,
    upload: async (name: string, bytes: Uint8Array | string) =>
      valueOf(await ports.mediaUploads.upload(WRITER, name, Buffer.from(bytes))),
    /** Exports the site and imports it again. Resolves with what the import would refuse or change. */
    async roundTrip() {
      const folder = folderWith();
      await ports.siteTransfer.export(folder);
      const { errors, created, updated } = granted(
        await ports.siteTransfer.import(OPERATOR, folder, { dryRun: true, prune: true, force: false }),
      );
      return { errors, changes: created + updated };
    },
  };
}

export const UNCHANGED = { errors: [], changes: 0 };
export const VISITOR = { isEditor: false, address: '', cookie: () => undefined, user: async () => undefined };
