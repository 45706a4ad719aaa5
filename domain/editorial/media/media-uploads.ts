import { isLimitedToSites, may, type Actor, type Permission } from '../../access/actor';
import type { Write } from '../../access/write';
import type { ImportLedger } from '../../content/import/import-ports';
import type { MediaLibrary } from '../../media/media';
import {
  extensionOfName,
  faultOfUpload,
  itemOf,
  type AdmitUpload,
  type MediaItem,
  type MediaItems,
  type MediaQuery,
  type UploadFault,
} from '../../media/media-items';
import { timestamp, type Clock } from '../../shared/clock';
import type { Paged } from '../../shared/paging';
import { fail, ok, type Result } from '../../shared/result';
import { tidyLine } from '../../shared/typed-text';

export interface UploadPorts {
  readonly mediaItems: MediaItems;
  readonly mediaLibrary: MediaLibrary;
  readonly admitUpload: AdmitUpload;
  readonly importLedger: Pick<ImportLedger, 'lock'>;
  readonly write: Write;
  readonly clock: Clock;
}

/** What a picker needs, whether for a page or for a product. */
export interface MediaUploads {
  /**
   * A file may be under embargo. So those who do not work on pages find only their own uploads, and those who are limited
   * to sites also what is public.
   */
  search(actor: Actor, query: MediaQuery): Promise<Result<Paged<MediaItem>, 'forbidden'>>;
  /** The same file a second time gives the entry that it has. */
  upload(actor: Actor, fileName: string, bytes: Uint8Array): Promise<Result<MediaItem, UploadFault | 'forbidden'>>;
}

export const MEDIA_PERMISSIONS: readonly Permission[] = ['edit-content', 'manage-products'];
const LONGEST_STEM = 60;

/** Fit for an address and for a site folder on any system. */
function safeName(typed: string): string {
  const stem = tidyLine(typed.replace(/^.*[/\\]|\.[^.]*$/gs, ''))
    .replaceAll(/[<>:"|?*#%]/g, '-')
    .replace(/^[.~$_\s]+/, '');
  return `${Array.from(stem.normalize('NFC')).slice(0, LONGEST_STEM).join('') || 'file'}.${extensionOfName(typed)}`;
}

export function createMediaUploads(ports: UploadPorts): MediaUploads {
  const { mediaItems, mediaLibrary, admitUpload, importLedger, write, clock } = ports;
  const permissionOf = (actor: Actor): Permission | undefined => MEDIA_PERMISSIONS.find((one) => may(actor, one));

  return {
    async search(actor, query) {
      if (!permissionOf(actor)) return fail('forbidden');
      if (!may(actor, 'edit-content')) return ok(await mediaItems.search({ ...query, addedBy: actor.name }));
      const own = { addedBy: actor.name, orPublicBy: timestamp(clock) };
      return ok(await mediaItems.search(isLimitedToSites(actor) ? { ...query, ...own } : query));
    },

    async upload(actor, typedName, bytes) {
      const permission = permissionOf(actor);
      if (!permission) return fail('forbidden');
      const fault = faultOfUpload(typedName, bytes.length);
      if (fault) return fail(fault);
      const fileName = safeName(typedName);
      const admitted = await admitUpload(fileName, bytes);
      if (!admitted.ok) return admitted;
      const prepared = await mediaLibrary.prepare(fileName, admitted.value);
      if (!prepared.ok) return fail('damaged');

      await prepared.value.save();
      return write<MediaItem, never>(actor, permission, async (note) => {
        await importLedger.lock();
        const [known] = await mediaItems.find([prepared.value.file.url]);
        const item = { ...itemOf(prepared.value), ...known, addedBy: actor.name, addedAt: timestamp(clock) };
        await mediaItems.save(item);
        note({ action: 'upload', subject: fileName });
        return ok(item);
      });
    },
  };
}
