import { modelKey } from '~/domain/machines/machine';
import type { Assembly, AssemblyStore } from '~/domain/parts/assembly';
import type { PartsRequest, RequestStore } from '~/domain/parts/parts-requests';
import { storedAssembly, storedPartsRequest } from '~/domain/parts/stored';
import { batchesOf, toJson, type Json } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable } from '../folding';

interface PartsTables {
  assemblies: { id: string; model_key: string; document: Json<Assembly> };
  parts_requests: {
    ticket_id: string;
    code: string;
    organization_id: string;
    at: string;
    document: Json<PartsRequest>;
  };
}

export function createSqlAssemblies(database: Database): AssemblyStore {
  const db = () => database.query<PartsTables>();
  const assemblies = () => db().selectFrom('assemblies').select('document');

  return {
    ofModel: (model) => documentsOf(storedAssembly, assemblies().where('model_key', '=', modelKey(model))),
    byId: async (id) => (await documentsOf(storedAssembly, assemblies().where('id', '=', comparable(id))))[0],
    all: () => documentsOf(storedAssembly, assemblies().orderBy('model_key').orderBy('id')),
    change: (saved, removedIds = []) =>
      database.atomically(async () => {
        for (const ids of batchesOf([...removedIds, ...saved.map(({ id }) => id)]))
          await db().deleteFrom('assemblies').where('id', 'in', ids).execute();
        const rows = saved.map((one) => ({ id: one.id, model_key: modelKey(one.model), document: toJson(one) }));
        for (const batch of batchesOf(rows)) await db().insertInto('assemblies').values(batch).execute();
      }),
  };
}

export function createSqlPartsRequests(database: Database): RequestStore {
  const db = () => database.query<PartsTables>();
  return {
    of({ code, organizationId }) {
      const own = db()
        .selectFrom('parts_requests')
        .where('code', '=', code)
        .where('organization_id', '=', organizationId);
      return documentsOf(storedPartsRequest, own.select('document').orderBy('at', 'desc'));
    },
    async add(request) {
      const { ticketId, code, organizationId, at } = request;
      await db()
        .insertInto('parts_requests')
        .values({ ticket_id: ticketId, code, organization_id: organizationId, at, document: toJson(request) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
  };
}
