import { createHash, randomUUID } from 'node:crypto';
import type { KeepSoftwareFile } from '~/domain/downloads/download-office';
import { storageKeyOf } from '~/domain/downloads/software';
import type { FileStore } from '~/domain/media/file-store';

/** A file's key is its hash, which is known only once all of it has passed. So it is stored twice, and never held in memory. */
export function keepingSoftwareIn(store: FileStore): KeepSoftwareFile {
  return async (body) => {
    const arriving = `software/arriving-${randomUUID()}`;
    const hash = createHash('sha256');
    async function* hashed(): AsyncGenerator<Uint8Array> {
      for await (const chunk of body) {
        hash.update(chunk);
        yield chunk;
      }
    }
    try {
      const size = await store.put(arriving, hashed());
      const measures = { size, sha256: hash.digest('hex') };
      const stored = size > 0 && (await store.get(arriving));
      if (stored) await store.put(storageKeyOf(measures), stored.body);
      return measures;
    } finally {
      await store.remove(arriving);
    }
  };
}
