import type { Actor } from '../../access/actor';
import { mediaTag } from '../../content/cache-tags';
import type { ContentEvents } from '../../content/content-changed';
import { withFileAccess, withoutImpliedFileAccess } from '../../content/files/file-access';
import { fileOwner, pageOwner, publicMediaOf, RECORDS_OWNER } from '../../content/files/public-media';
import { authoredRecordsOf } from '../../content/import/browser-edits';
import { idOf } from '../../content/import/import-entries';
import type { ContentSnapshot } from '../../content/import/snapshot';
import type { StorePorts } from '../../content/import/store-content';
import type { MediaFile, MediaLibrary } from '../../media/media';
import { mediaUrlsIn } from '../../media/media-items';
import { timestamp, type Clock } from '../../shared/clock';
import { ok, type Result } from '../../shared/result';
import type { EditLog } from '../drafts/editing-stores';
import { isSame } from '../fields/editor-fields';

export interface RecordWritePorts extends StorePorts {
  readonly contentEvents: ContentEvents;
  readonly editLog: EditLog;
  readonly clock: Clock;
}

/**
 * Changes the content as an import would, and notes the author of each record that differs. Call it under the import's
 * lock, with at least the `contentAround` the pages that the change names or alters.
 */
export async function rewriteContent<Refusal>(
  actor: Actor,
  stored: ContentSnapshot,
  change: (authored: ContentSnapshot) => Promise<Result<ContentSnapshot, Refusal>>,
  ports: RecordWritePorts,
): Promise<Result<void, Refusal>> {
  const changed = await change(withoutImpliedFileAccess(stored));
  if (!changed.ok) return changed;
  const next = withFileAccess(changed.value, stored, ports.embargo);
  await ports.contentStore.writePart(stored, next);
  const owners = [
    RECORDS_OWNER,
    ...next.pages.map(idOf).map(pageOwner),
    ...new Set([...stored.files, ...next.files].map(({ slug }) => fileOwner(slug))),
  ];
  const closed = await ports.publicMediaStore.replace(publicMediaOf(next, ports.embargo), owners);
  if (closed.length > 0) await ports.contentEvents.raise({ scopes: ['content'], tags: closed.map(mediaTag) });

  const [before, after] = [authoredRecordsOf(stored), authoredRecordsOf(next)];
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    if (!isSame(before.get(name), after.get(name)))
      await ports.editLog.note(name, { author: actor.name, at: timestamp(ports.clock) });
  }
  return ok();
}

/** Reads the file, so it belongs before a transaction. */
export async function factsOfMedium(url: string, library: MediaLibrary): Promise<MediaFile | undefined> {
  const stored = mediaUrlsIn(url).includes(url) ? await library.read(url) : undefined;
  const prepared = stored && (await library.prepare(stored.fileName, stored.bytes));
  return prepared?.ok ? prepared.value.file : undefined;
}
