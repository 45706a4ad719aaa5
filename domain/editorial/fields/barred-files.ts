import { isLimitedToSites, type Actor } from '../../access/actor';
import { isForEditorsOnly, type DownloadFile } from '../../content/files/download-file';
import type { MayPreviewFile } from '../../content/files/file-previews';
import { createMediaAccess, type PublicMediaStore } from '../../content/files/public-media';
import type { Clock } from '../../shared/clock';

export interface BarringPorts {
  readonly mayPreviewFile: MayPreviewFile;
  readonly publicMediaStore: Pick<PublicMediaStore, 'find'>;
  readonly clock: Clock;
}

/**
 * The slugs of the files that are closed, and not of the actor's sites. To them these do not exist: a file is as open as
 * the most open place that offers it, so naming one would be enough to read it or to publish it.
 */
export async function barredAmong(
  files: readonly DownloadFile[],
  actor: Actor,
  { mayPreviewFile, publicMediaStore, clock }: BarringPorts,
): Promise<Set<string>> {
  const barred = new Set<string>();
  if (!isLimitedToSites(actor)) return barred;
  const isShown = createMediaAccess({
    clock,
    ofContent: (id) => publicMediaStore.find(id),
    isShownElsewhere: async () => false,
  });
  for (const file of files) {
    const isOpen = (!isForEditorsOnly(file) && file.protectedBy === undefined) || (await isShown(file.url));
    if (!isOpen && !(await mayPreviewFile(actor, file))) barred.add(file.slug);
  }
  return barred;
}

/** So that it is not barred to them while it is withheld. */
export function addedBy(actor: Actor, file: DownloadFile): DownloadFile {
  return isLimitedToSites(actor) ? { ...file, siteIds: actor.siteIds } : file;
}
