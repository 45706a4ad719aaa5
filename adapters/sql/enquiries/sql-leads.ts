import { sql } from 'kysely';
import { senderOf, type Lead } from '~/domain/enquiries/enquiry';
import {
  NOBODY,
  searchWordsOfLead,
  UNHANDLED,
  type HandledLead,
  type LeadQuery,
  type LeadStore,
} from '~/domain/enquiries/inbox/handling';
import { storedAnswers, storedDetails } from '~/domain/enquiries/stored';
import { searchWords } from '~/domain/shared/search-words';
import { batchesOf, parseJson } from '../columns';
import type { Database } from '../database';
import { holds } from '../folding';
import { directionIn, pagedOf } from '../paging';
import { nextNumber } from '../shared/counters';
import type { EnquiryTables } from './tables';

const EARLIER_SHOWN = 50;

export function leadRowOf(lead: Lead): EnquiryTables['leads'] {
  return {
    id: lead.id,
    received_at: lead.receivedAt,
    form: lead.form,
    sender: senderOf(lead) ?? '',
    state: UNHANDLED.state,
    version: UNHANDLED.version,
    owner_id: null,
    changed_by: null,
    search_text: searchWordsOfLead(lead).join(' '),
  };
}

export function createSqlLeads(database: Database): LeadStore {
  const db = () => database.query<EnquiryTables>();
  const ids = () => db().selectFrom('leads').select('id');

  function matchingIds(query: LeadQuery) {
    const { text, state, ownerId, form } = query;
    let rows = state ? ids().where('state', '=', state) : ids().where('state', '!=', 'spam');
    if (ownerId) rows = ownerId === NOBODY ? rows.where('owner_id', 'is', null) : rows.where('owner_id', '=', ownerId);
    if (form) rows = rows.where('form', '=', form);
    if (query.ids) rows = rows.where('id', 'in', ['', ...query.ids]);
    for (const word of searchWords(text)) rows = rows.where(holds(sql.ref('search_text'), word));
    if (query.sort === 'sender') rows = rows.orderBy('sender', directionIn(query));
    return rows.orderBy('received_at', directionIn(query)).orderBy('id', directionIn(query));
  }

  async function leadsOf(wanted: readonly { readonly id: string }[]): Promise<HandledLead[]> {
    const found = new Map<string, HandledLead>();
    for (const batch of batchesOf(wanted.map(({ id }) => id))) {
      const rows = await db()
        .selectFrom('leads')
        .innerJoin('enquiries', 'enquiries.id', 'leads.id')
        .leftJoin('enquiry_details', 'enquiry_details.id', 'leads.id')
        .select([
          'leads.id',
          'leads.form',
          'leads.received_at as receivedAt',
          'language',
          'page',
          'answers',
          'document',
        ])
        .select(['state', 'version', 'owner_id', 'changed_by'])
        .where('leads.id', 'in', batch)
        .execute();
      for (const { answers, document, owner_id, changed_by, ...lead } of rows) {
        found.set(lead.id, {
          ...lead,
          answers: parseJson(storedAnswers, answers),
          details: document === null ? undefined : parseJson(storedDetails, document),
          ownerId: owner_id ?? undefined,
          changedBy: changed_by ?? undefined,
        });
      }
    }
    return wanted.flatMap(({ id }) => found.get(id) ?? []);
  }

  return {
    async search(query) {
      const found = await pagedOf(matchingIds(query), query.page);
      return { ...found, items: await leadsOf(found.items) };
    },
    matching: async (query) => leadsOf(await matchingIds(query).execute()),
    byId: async (id) => (await leadsOf([{ id }]))[0],
    sentBy: async (email) =>
      leadsOf(await ids().where('sender', '=', email).orderBy('received_at', 'desc').limit(EARLIER_SHOWN).execute()),

    async add(lead) {
      const held = await db().selectFrom('enquiries').select('id').where('id', '=', lead.id).executeTakeFirst();
      if (held) await db().insertInto('leads').values(leadRowOf(lead)).execute();
    },

    async save(id, { version, state, ownerId = null, changedBy = null }) {
      await db()
        .updateTable('leads')
        .set({ version, state, owner_id: ownerId, changed_by: changedBy })
        .where('id', '=', id)
        .execute();
    },

    async addNote(id, note) {
      const position = await nextNumber(database, 'lead notes');
      await db()
        .insertInto('lead_notes')
        .values({ ...note, position, lead_id: id })
        .execute();
    },

    notesOf: (id) =>
      db()
        .selectFrom('lead_notes')
        .select(['at', 'author', 'text'])
        .where('lead_id', '=', id)
        .orderBy('position')
        .execute(),
  };
}
