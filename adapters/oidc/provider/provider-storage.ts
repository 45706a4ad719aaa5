import type { Adapter, AdapterFactory, AdapterPayload } from 'oidc-provider';
import { z } from 'zod';
import type { RecordStore } from '~/domain/identity/records';
import { SECOND } from '~/domain/shared/clock';

/** What is read here. The rest is the library's, and goes back to it untouched. */
const storedPayload: z.ZodType<AdapterPayload> = z.looseObject({
  accountId: z.string().optional(),
  grantId: z.string().optional(),
  uid: z.string().optional(),
  exp: z.number().optional(),
  authorizations: z.record(z.string(), z.looseObject({ sid: z.string().optional() })).optional(),
});

/** A token goes with its grant, and a session with the login that its ID tokens name as `sid`. */
function groupOf({ grantId, authorizations = {} }: AdapterPayload): string | undefined {
  return grantId ?? Object.values(authorizations)[0]?.sid;
}

/** Keeps oidc-provider's models in the database. `findClient` stands in for a table of clients. */
export function providerStorage(store: RecordStore, findClient: Adapter['find']): AdapterFactory {
  const sessionIds = store.ofKind('provider session id', z.string());

  return (model) => {
    const records = store.ofKind(`provider ${model}`, storedPayload);

    async function upsert(id: string, payload: AdapterPayload, seconds = 0): Promise<void> {
      const terms = { lifetimeMs: seconds * SECOND, subject: payload.accountId, group: groupOf(payload) };
      await records.put(id, payload, terms);
      if (model === 'Session' && payload.uid) await sessionIds.put(payload.uid, id, terms);
    }

    return {
      upsert,
      find: model === 'Client' ? findClient : (id) => records.get(id),
      findByUid: async (uid) => records.get((await sessionIds.get(uid)) ?? ''),
      // Only the device flow has user codes, and it is off.
      findByUserCode: async () => undefined,
      async consume(id) {
        const payload = await records.get(id);
        const now = Math.floor(Date.now() / SECOND);
        if (payload) await upsert(id, { ...payload, consumed: now }, (payload.exp ?? now) - now);
      },
      async destroy(id) {
        await records.take(id);
      },
      revokeByGrantId: (grantId) => store.removeGroup(grantId),
    };
  };
}
