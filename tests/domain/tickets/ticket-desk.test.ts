import { assert, beforeEach, expect, it } from 'vitest';
import { createGraphqlDirectory } from '~/adapters/graphql/information/directory/graphql-directory';
import { createGraphqlTickets } from '~/adapters/graphql/information/tickets/graphql-tickets';
import { createHmacSigner } from '~/adapters/system/hmac-signer';
import { randomIds } from '~/adapters/system/random-ids';
import { createAddressBook } from '~/domain/directory/address-book';
import type { Membership } from '~/domain/directory/person';
import { createAnnouncements } from '~/domain/tickets/announcements';
import { createMessages } from '~/domain/tickets/messages';
import { openedAs, withEntry, type Ticket } from '~/domain/tickets/ticket';
import { createTicketDesk } from '~/domain/tickets/ticket-desk';
import { NO_FOLLOWER } from '~/domain/tickets/ticket-follower';
import { createTicketMails } from '~/domain/tickets/ticket-mails';
import { createTicketQueries } from '~/domain/tickets/ticket-queries';
import type { TicketUser } from '~/domain/tickets/ticket-rules';
import type { TicketStore } from '~/domain/tickets/ticket-store';
import { createTexts } from '~/ui/i18n/texts.server';
import { mockNetwork } from '../../services/under-msw';
import { DEMO_ROLES } from '../../support/demo-roles';
import { administrator, member, person } from '../../support/directory-fixtures';
import { fakeClock, NO_TRANSACTIONS, recordingOutbox } from '../../support/fakes';
import { ALPENKABEL, message, newTicket } from '../../support/portal-fixtures';
import { NETWORK } from '../../support/sample-network';
import { memoryDirectory } from '../directory/memory-directory';
import { informationOver, userCalled } from '../remote/information';
import { memoryRateLimits } from '../shared/memory-rate-limits';

let stored: Ticket;
const oneTicket: Pick<TicketStore, 'byId' | 'append'> = {
  byId: async () => stored,
  async append(_caller, _id, position, entry) {
    if (position !== stored.entries.length) return false;
    stored = withEntry(stored, entry);
    return true;
  },
};

const ticketing = { roles: [DEMO_ROLES.ticketing], services: ['ticketing' as const] };
const nora = userCalled('nora', { ...ticketing, organizations: [ALPENKABEL] });
const lea = userCalled('lea', { ...ticketing, isEmployee: true });
const directory = memoryDirectory([]);
const client = await informationOver(mockNetwork(), { ticketStore: oneTicket, directory }, [nora, lea]);

const [clock, outbox] = [fakeClock(), recordingOutbox()];
const ports = { ticketStore: createGraphqlTickets(client), transactions: NO_TRANSACTIONS, clock, outbox };
const desk = createTicketDesk({
  ...ports,
  ticketQueries: createTicketQueries({ ...ports, handoverLog: { within: async () => [], add: async () => undefined } }),
  ticketMails: createTicketMails(
    {
      addressBook: createAddressBook(createGraphqlDirectory(client)),
      sites: { network: async () => NETWORK },
      texts: createTexts({ name: 'Works', portalName: 'myWorks' }),
    },
    { replyHours: 24, timeZone: 'UTC' },
  ),
  announcements: createAnnouncements({ ...ports, rateLimits: memoryRateLimits(clock) }),
  inventory: { byCode: async () => undefined, hasLocation: async () => false },
  uploads: { keep: async () => undefined },
  ticketFollower: NO_FOLLOWER,
  messages: createMessages({
    uploads: { ownedBy: async () => [] },
    signer: createHmacSigner('secret', clock),
    ids: randomIds,
    clock,
  }),
});

async function statusAfter(user: TicketUser, command: object) {
  const outcome = await desk.act(user, stored.id, command);
  assert(outcome.ok, JSON.stringify(outcome));
  return outcome.value.status;
}

const ACTIVE = { application: 'ticketing', status: 'active' } as const;
const enrol = (noras: Membership) =>
  directory.holdOnly(
    person('nora', { memberships: [noras] }),
    person('boss', { memberships: [{ ...administrator(ALPENKABEL.id), access: [ACTIVE] }] }),
  );

beforeEach(() => {
  stored = openedAs('7', newTicket(message('first', { author: { id: 'nora', name: 'Nora' } })));
  outbox.mails.length = 0;
  enrol(member(ALPENKABEL.id, ACTIVE));
});

it('keeps a ticket closed when a reply only carries the status that its form proposed', async () => {
  await statusAfter(nora, { intent: 'close', reason: 'noLongerRelevant' });
  const reply = (status: string) =>
    statusAfter(lea, { intent: 'reply', comment: 'On it.', status, proposedStatus: 'inProgress' });
  expect([await reply('inProgress'), await reply('waitingForCustomer')]).toEqual(['closed', 'waitingForCustomer']);
});

it('keeps both of two messages that are written at the same moment', async () => {
  await Promise.all([
    statusAfter(nora, { intent: 'comment', comment: 'Any news?' }),
    statusAfter(lea, { intent: 'reply', comment: 'On it.' }),
  ]);
  expect(stored.entries.map(({ text }) => text).toSorted()).toEqual(['Any news?', 'On it.']);
});

it('mails a reply to an administrator in place of a contact whose access was withdrawn', async () => {
  await statusAfter(lea, { intent: 'reply', comment: 'Which blade?' });
  enrol(member(ALPENKABEL.id, { ...ACTIVE, status: 'inactive' }));
  await statusAfter(lea, { intent: 'reply', comment: 'The service code is 4711.' });
  expect(outbox.mails.map(({ to }) => to)).toEqual([['nora@example.test'], ['boss@example.test']]);
});
