import { may, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import { timestamp, type Clock } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyParagraphs } from '~/domain/shared/typed-text';
import { actorFor, type StaffStore } from '~/domain/staff/member';
import { QUESTIONS, senderOf } from '../enquiry';
import { LONGEST_MESSAGE } from '../forms/fields';
import { leadSheetOf, PRODUCTS_COLUMN, type LeadRows, type Leads, type LeadSheet } from '../leads';
import {
  NOBODY,
  type HandledLead,
  type LeadFinder,
  type LeadNote,
  type LeadQuery,
  type LeadState,
  type LeadStore,
} from './handling';
import type { LeadMail, MailStanding } from './lead-mail';

export interface InboxLead extends HandledLead {
  readonly mail: MailStanding;
}

export interface OpenedLead extends InboxLead {
  readonly notes: readonly LeadNote[];
  /** From the same address, newest first. */
  readonly others: readonly HandledLead[];
}

export interface InboxQuery extends Omit<LeadQuery, 'ids'> {
  readonly hasFailedMail?: boolean;
}

export interface LeadOwner {
  readonly id: string;
  readonly name: string;
}

export interface LeadChange {
  readonly state?: LeadState;
  /** `NOBODY` takes the owner away. */
  readonly ownerId?: string;
}

export type LeadRefusal =
  | { readonly code: 'forbidden' | 'read-only' | 'notFound' | 'invalid' }
  | { readonly code: 'conflict'; readonly by?: string };

export interface LeadInbox {
  /** The enquiries are kept outside the database. */
  readonly isReadOnly: boolean;
  owners(): Promise<LeadOwner[]>;
  search(actor: Actor, query: InboxQuery): Promise<Result<Paged<InboxLead>, 'forbidden'>>;
  open(actor: Actor, id: string): Promise<Result<OpenedLead, 'forbidden' | 'notFound'>>;
  export(actor: Actor, query: InboxQuery): Promise<Result<LeadRows, 'forbidden'>>;
  /** All of them, or one form's under its own columns, without their handling. */
  exportAsSent(actor: Actor, form?: string): Promise<Result<LeadSheet, 'forbidden' | 'notFound'>>;
  /** All or none. */
  change(
    actor: Actor,
    seen: readonly { id: string; version: number }[],
    change: LeadChange,
  ): Promise<Result<void, LeadRefusal>>;
  addNote(actor: Actor, id: string, text: string): Promise<Result<void, LeadRefusal>>;
  resendMail(actor: Actor, id: string): Promise<Result<void, 'forbidden' | 'nothing-to-do'>>;
}

interface Ports {
  readonly leadFinder: LeadFinder;
  /** Absent when the enquiries are kept elsewhere. */
  readonly leadStore?: LeadStore;
  readonly leads: Pick<Leads, 'enquiries' | 'enquiriesOf'>;
  readonly leadMail: LeadMail;
  readonly staffStore: Pick<StaffStore, 'all'>;
  /** Its transactions take turns. */
  readonly write: Write;
  readonly clock: Clock;
}

const subjectOf = (id: string): string => `enquiry ${id}`;

export function createLeadInbox(ports: Ports): LeadInbox {
  const { leadFinder, leadStore, leadMail, staffStore, write, clock } = ports;

  const owners = async (): Promise<LeadOwner[]> =>
    (await staffStore.all())
      .filter((member) => may(actorFor(member), 'manage-leads'))
      .map(({ id, name }) => ({ id, name }));

  const narrowed = async ({ hasFailedMail, ...query }: InboxQuery): Promise<LeadQuery> =>
    hasFailedMail ? { ...query, ids: await leadMail.failedIds() } : query;

  async function withMail(leads: readonly HandledLead[]): Promise<InboxLead[]> {
    const standing = await leadMail.standingOf(leads.map(({ id }) => id));
    return leads.map((lead) => ({ ...lead, mail: standing.get(lead.id) ?? { state: 'unknown' } }));
  }

  const exported = <Value>(actor: Actor, count: number, value: Value): Promise<Result<Value, 'forbidden'>> =>
    write<Value, never>(actor, 'manage-leads', async (note) => {
      note({ action: 'export-enquiries', subject: `${count} enquiries` });
      return ok(value);
    });

  async function writing(
    actor: Actor,
    work: (store: LeadStore, note: (deed: Deed) => void) => Promise<Result<void, LeadRefusal>>,
  ): Promise<Result<void, LeadRefusal>> {
    const outcome = await write<void, LeadRefusal>(actor, 'manage-leads', async (note) =>
      leadStore ? work(leadStore, note) : fail({ code: 'read-only' }),
    );
    return outcome.ok ? outcome : fail(outcome.error === 'forbidden' ? { code: 'forbidden' } : outcome.error);
  }

  return {
    isReadOnly: leadStore === undefined,
    owners,

    async search(actor, query) {
      if (!may(actor, 'manage-leads')) return fail('forbidden');
      const found = await leadFinder.search(await narrowed(query));
      return ok({ ...found, items: await withMail(found.items) });
    },

    async open(actor, id) {
      if (!may(actor, 'manage-leads')) return fail('forbidden');
      const found = await leadFinder.byId(id);
      const [lead] = await withMail(found ? [found] : []);
      if (!lead) return fail('notFound');
      const sender = senderOf(lead);
      const others = (sender ? await leadFinder.sentBy(sender) : []).filter((other) => other.id !== id);
      return ok({ ...lead, others, notes: (await leadStore?.notesOf(id)) ?? [] });
    },

    async export(actor, query) {
      if (!may(actor, 'manage-leads')) return fail('forbidden');
      const leads = await leadFinder.matching(await narrowed(query));
      const names = new Map<string | undefined, string>((await staffStore.all()).map(({ id, name }) => [id, name]));
      const handling = [
        ['leadState', 'leadOwner'],
        ...leads.map(({ state, ownerId }) => [state, names.get(ownerId) ?? '']),
      ];
      const { rows } = leadSheetOf(leads, QUESTIONS, [PRODUCTS_COLUMN]);
      return exported(
        actor,
        leads.length,
        rows.map((cells, at) => [...cells, ...(handling[at] ?? [])]),
      );
    },

    async exportAsSent(actor, form) {
      if (!may(actor, 'manage-leads')) return fail('forbidden');
      const sheet = await (form === undefined ? ports.leads.enquiries() : ports.leads.enquiriesOf(form));
      return sheet ? exported(actor, sheet.leads.length, sheet) : fail('notFound');
    },

    change: (actor, seen, { state, ownerId }) =>
      writing(actor, async (store, note) => {
        const owner = (await owners()).find(({ id }) => id === ownerId);
        if (ownerId !== undefined && ownerId !== NOBODY && !owner) return fail({ code: 'invalid' });
        const leads = new Map<string, HandledLead>();
        for (const { id, version } of seen) {
          const lead = await store.byId(id);
          if (!lead) return fail({ code: 'notFound' });
          if (lead.version !== version) return fail({ code: 'conflict', by: lead.changedBy });
          leads.set(id, lead);
        }
        for (const [id, lead] of leads) {
          const next = { state: state ?? lead.state, ownerId: ownerId === undefined ? lead.ownerId : owner?.id };
          await store.save(id, { ...next, version: lead.version + 1, changedBy: actor.name });
          note({
            action: 'change-lead',
            subject: subjectOf(id),
            detail: [next.state, owner?.name].filter(Boolean).join(', '),
          });
        }
        return ok();
      }),

    addNote: (actor, id, typed) =>
      writing(actor, async (store, note) => {
        const text = tidyParagraphs(typed);
        if (text === '' || text.length > LONGEST_MESSAGE) return fail({ code: 'invalid' });
        if (!(await store.byId(id))) return fail({ code: 'notFound' });
        await store.addNote(id, { at: timestamp(clock), author: actor.name, text });
        note({ action: 'note-lead', subject: subjectOf(id) });
        return ok();
      }),

    resendMail: (actor, id) =>
      write<void, 'nothing-to-do'>(actor, 'manage-leads', async (note) => {
        if (!(await leadMail.release(id, timestamp(clock)))) return fail('nothing-to-do');
        note({ action: 'resend-mail', subject: subjectOf(id) });
        return ok();
      }),
  };
}
