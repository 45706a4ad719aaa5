import type { Kysely } from 'kysely';
import type { z } from 'zod';
import type { Records, RecordStore } from '~/domain/identity/records';
import { timestamp } from '~/domain/shared/clock';
import { toJson } from '../columns';
import { unseal, type SealedStorePorts } from './sealed-store';
import type { IdentityTables } from './tables';

export function createSqlRecords({ database, sealer, signer, clock }: SealedStorePorts): RecordStore {
  const db = (): Kysely<IdentityTables> => database.query();

  function ofKind<Value>(kind: string, schema: z.ZodType<Value>): Records<Value> {
    const keyOf = (id: string): string => signer.fingerprint(`record ${kind}`, id);
    return {
      async put(id, value, { lifetimeMs, subject, group }) {
        const row = {
          subject: subject ?? null,
          group_id: group ?? null,
          sealed: sealer.seal(toJson(value)),
          expires_at: timestamp(clock, lifetimeMs),
        };
        await db()
          .insertInto('identity_records')
          .values({ key: keyOf(id), ...row })
          .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
          .execute();
      },
      async get(id) {
        const found = db().selectFrom('identity_records').select('sealed').where('key', '=', keyOf(id));
        return unseal(sealer, schema, await found.where('expires_at', '>', timestamp(clock)).executeTakeFirst());
      },
      async take(id) {
        const taken = db().deleteFrom('identity_records').where('key', '=', keyOf(id)).returning('sealed');
        return unseal(sealer, schema, await taken.where('expires_at', '>', timestamp(clock)).executeTakeFirst());
      },
    };
  }

  return {
    ofKind,
    async removeGroup(group) {
      await db().deleteFrom('identity_records').where('group_id', '=', group).execute();
    },
    async removeSubject(subject) {
      await db().deleteFrom('identity_records').where('subject', '=', subject).execute();
    },
    async forgetExpired() {
      await db().deleteFrom('identity_records').where('expires_at', '<=', timestamp(clock)).execute();
    },
  };
}
