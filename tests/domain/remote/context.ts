import type { StandInContext } from '../../services/stand-in';

/** Lets a stand-in answer from stores in memory, in place of an installation's. */
export function contextOver(baseUrl: string, stores: Record<string, unknown>): StandInContext {
  const backend = { get: (name: string) => stores[name] } as Awaited<ReturnType<StandInContext['backend']>>;
  const siteOrigin = 'https://example.com';
  return { baseUrl, siteOrigin, siteOrigins: async () => [siteOrigin], backend: async () => backend };
}
