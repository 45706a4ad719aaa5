import { useSyncExternalStore } from 'react';
import { readStored, whenStorageChanges } from './browser-storage';

/** A value of local storage, in step across tabs. Undefined until the page has hydrated, null if there is none. */
export function useStored(key: string): string | null | undefined {
  return useSyncExternalStore(
    whenStorageChanges,
    () => readStored(key),
    () => undefined,
  );
}

/** False on the server and while hydrating. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    whenStorageChanges,
    () => true,
    () => false,
  );
}

/** Undefined until the page has hydrated. */
export function useOwnTimeZone(): string | undefined {
  return useHydrated() ? new Intl.DateTimeFormat().resolvedOptions().timeZone : undefined;
}
