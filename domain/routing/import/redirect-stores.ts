import type { ContentPort, SystemRedirect } from '~/domain/content/content-port';
import { withFileAccess, withoutImpliedFileAccess } from '~/domain/content/files/file-access';
import { storeContent, type StorePorts } from '~/domain/content/import/store-content';
import type { StoredList } from '~/domain/transfer/stored-list';

/** Its id is its old address. */
export type ListedRedirect = SystemRedirect & { readonly id: string };

export type RedirectStore = StoredList<ListedRedirect>;

export function listed({ previousUrl, target }: SystemRedirect): ListedRedirect {
  return { id: previousUrl, previousUrl, target };
}

/** Among the embedded content, so that they are exported with the site folder. */
export function redirectsAmongContent(ports: StorePorts): RedirectStore {
  const { contentStore, embargo } = ports;
  return {
    all: async () => (await contentStore.read()).redirects.map(listed),
    async replace(entries) {
      const stored = await contentStore.read();
      const redirects = entries.map(({ previousUrl, target }) => ({ previousUrl, target }));
      await storeContent(withFileAccess({ ...withoutImpliedFileAccess(stored), redirects }, stored, embargo), ports);
    },
  };
}

/** A remote source takes no import, so the imported redirects answer wherever it has none of its own. */
export function besideSource(
  source: Pick<ContentPort, 'redirects'>,
  imported: () => Promise<ReadonlyMap<string, SystemRedirect>>,
): Pick<ContentPort, 'redirects'> {
  return {
    async redirects(addresses) {
      const [own, others] = await Promise.all([source.redirects(addresses), imported()]);
      return [...own, ...addresses.flatMap((address) => others.get(address) ?? [])];
    },
  };
}
