import { CHECKSUM_START, type DocumentStore } from './document';
import type { FileKeeper } from './sheets/file-source';

/** A migration cannot read files. It leaves a manual's file in the media library, with only the start of its checksum. */
export async function adoptManuals(documentStore: DocumentStore, fileKeeper: FileKeeper): Promise<void> {
  for (const { id, file } of await documentStore.all()) {
    const found = file.checksum.length === CHECKSUM_START && (await fileKeeper.stored(file.key, file.fileName));
    if (!found) continue;
    await found.save();
    const document = await documentStore.byId(id);
    if (document) await documentStore.change([{ ...document, file: found.file }]);
  }
}
