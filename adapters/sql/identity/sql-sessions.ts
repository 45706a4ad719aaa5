import type { Kysely } from 'kysely';
import type { Session, SessionStore } from '~/domain/identity/session';
import { storedSession } from '~/domain/identity/stored';
import { timestamp } from '~/domain/shared/clock';
import { toJson } from '../columns';
import { unseal, type SealedStorePorts } from './sealed-store';
import type { IdentityTables } from './tables';

export function createSqlSessions({ database, sealer, signer, clock }: SealedStorePorts): SessionStore {
  const db = (): Kysely<IdentityTables> => database.query();
  const keyOf = (id: string): string => signer.fingerprint('session', id);
  const seal = ({ claims, tokens, loginId, authenticatedAt, replaced }: Session): string =>
    sealer.seal(toJson({ claims, tokens, loginId, authenticatedAt, replaced }));

  return {
    async save(id, session, lifetimeMs) {
      const state = { sealed: seal(session), renewing_until: '', expires_at: timestamp(clock, lifetimeMs) };
      await db()
        .insertInto('sessions')
        .values({ key: keyOf(id), subject: session.claims.subject, login_id: session.loginId, revision: 1, ...state })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet((row) => ({ ...state, revision: row('sessions.revision', '+', 1) })),
        )
        .execute();
    },

    async find(id) {
      const row = await db()
        .selectFrom('sessions')
        .select(['sealed', 'revision'])
        .where('key', '=', keyOf(id))
        .where('expires_at', '>', timestamp(clock))
        .executeTakeFirst();
      const session = unseal(sealer, storedSession, row);
      return row && session && { ...session, revision: row.revision };
    },

    async beginRenewal(id, revision, leaseMs) {
      const { numUpdatedRows } = await db()
        .updateTable('sessions')
        .set({ renewing_until: timestamp(clock, leaseMs) })
        .where('key', '=', keyOf(id))
        .where('revision', '=', revision)
        .where('renewing_until', '<=', timestamp(clock))
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },

    async endRenewal(id, revision, renewed) {
      await db()
        .updateTable('sessions')
        .set({ renewing_until: '', ...(renewed && { sealed: seal(renewed), revision: revision + 1 }) })
        .where('key', '=', keyOf(id))
        .where('revision', '=', revision)
        .execute();
    },

    async remove(id, revision) {
      const session = db().deleteFrom('sessions').where('key', '=', keyOf(id));
      await (revision === undefined ? session : session.where('revision', '=', revision)).execute();
    },

    async removeAll(subject, loginId) {
      const all = db().deleteFrom('sessions').where('subject', '=', subject).returning('sealed');
      const rows = await (loginId === undefined ? all : all.where('login_id', '=', loginId)).execute();
      return rows.flatMap((row) => unseal(sealer, storedSession, row) ?? []);
    },

    async forgetExpired() {
      await db().deleteFrom('sessions').where('expires_at', '<=', timestamp(clock)).execute();
    },
  };
}
