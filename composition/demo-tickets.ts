import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import type { AddressBook } from '~/domain/directory/address-book';
import type { MachineStore } from '~/domain/machines/machine-store';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import { HOUR, timestamp, type Clock } from '~/domain/shared/clock';
import type { Transactions } from '~/domain/shared/transactions';
import { madeChoices } from '~/domain/tickets/choice-schemas';
import {
  choicesOf,
  CLOSURE_REASONS,
  TICKET_STATUSES,
  type Attachment,
  type Message,
  type NewTicket,
  type TicketEntry,
} from '~/domain/tickets/ticket';
import { machineConcerned } from '~/domain/tickets/ticket-facts';
import type { TicketStore } from '~/domain/tickets/ticket-store';
import type { Uploads } from '~/domain/tickets/uploads';
import { DEMO_DIRECTORY } from './package-paths';

export const DEMO_SCAN_PATH = `/${SCAN_SEGMENT}/q7Vd2LxR9mTc4KwB`;

const demoMessage = z.object({
  by: z.string(),
  hoursAgo: z.number(),
  text: z.string().default(''),
  photo: z.object({ file: z.string(), name: z.string() }).optional(),
});

const demoFile = z.array(
  demoMessage.extend({
    serialNumber: z.string(),
    ...madeChoices,
    subject: z.string(),
    entries: z
      .array(
        demoMessage.extend({ status: z.enum(TICKET_STATUSES).optional(), reason: z.enum(CLOSURE_REASONS).optional() }),
      )
      .default([]),
  }),
);

type DemoMessage = z.output<typeof demoMessage>;

interface Ports {
  readonly ticketStore: TicketStore;
  readonly machineStore: MachineStore;
  readonly addressBook: AddressBook;
  readonly uploads: Uploads;
  readonly transactions: Transactions;
  readonly clock: Clock;
}

/** The embedded store asks for no token. */
const CALLER = { idToken: (): string => '' };

async function attach({ by, photo }: DemoMessage, uploads: Uploads): Promise<Attachment[]> {
  if (!photo) return [];
  const body = createReadStream(join(DEMO_DIRECTORY, photo.file))[Symbol.asyncIterator]();
  const upload = await uploads.receive(
    { id: by, services: ['ticketing'], isEmployee: false },
    { fileName: photo.name, body },
  );
  const attachments = upload.ok ? [upload.value] : [];
  await uploads.keep(attachments);
  return attachments;
}

/** Fills an empty store, without a mail. Times count back from now, so that the queue always looks alive. */
export async function seedDemoTickets({
  ticketStore,
  machineStore,
  addressBook,
  uploads,
  transactions,
  clock,
}: Ports): Promise<void> {
  const { total } = await ticketStore.search(CALLER, { scope: 'all', order: 'urgency', page: 1, pageSize: 1 });
  if (total > 0) return;
  const demo = demoFile.parse(parse(await readFile(join(DEMO_DIRECTORY, 'tickets.yaml'), 'utf8')));
  const machines = await machineStore.all();
  const organizations = await addressBook.allOrganizations();
  const staff = new Set((await addressBook.employeesWith('ticketing')).map(({ id }) => id));

  async function messageOf(message: DemoMessage): Promise<Message> {
    const { by, hoursAgo, text } = message;
    const [person] = await addressBook.people([by]);
    return {
      key: `${by}-${hoursAgo}`,
      at: timestamp(clock, -hoursAgo * HOUR),
      author: { id: by, name: person?.name ?? by },
      text,
      attachments: await attach(message, uploads),
    };
  }

  // Photos go to the file store and names come from the directory, and the transaction must wait for neither.
  const written: { opening: NewTicket; entries: TicketEntry[] }[] = [];
  for (const { serialNumber, subject, entries: told, ...description } of demo) {
    const machine = machines.find((candidate) => candidate.serialNumber === serialNumber);
    const organization = organizations.find(({ id }) => id === machine?.organizationId);
    if (!machine || !organization) continue;
    const facts = {
      organization,
      ...choicesOf(description),
      subject,
      location: machine.location,
      machine: machineConcerned(machine),
    };
    const entries: TicketEntry[] = [];
    for (const entry of told) {
      const effect = { isFromStaff: staff.has(entry.by), newStatus: entry.status, closureReason: entry.reason };
      entries.push({ ...(await messageOf(entry)), ...effect });
    }
    written.push({ opening: { ...facts, description: await messageOf(description) }, entries });
  }

  await transactions.atomically(async () => {
    for (const { opening, entries } of written) {
      const { id } = await ticketStore.open(CALLER, opening);
      for (const [position, entry] of entries.entries()) await ticketStore.append(CALLER, id, position, entry);
    }
  });
}
