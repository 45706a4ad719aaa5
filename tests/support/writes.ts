import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { EXPERT } from './enquiry-fixtures';
import type { Client } from './http-client';
import { TICKET_FORM } from './portal-fixtures';
import type { TestServer } from './server';

const NEW_TICKET = '/en/mykomax/tickets/newticket';

/** Resolves with the enquiry's own message if the server acknowledged it. */
export async function sendEnquiry(client: Client): Promise<string | undefined> {
  const message = randomUUID();
  const { status } = await client.send('/en/enquiry/expert', { form: { ...EXPERT, message } });
  return status === 303 ? message : undefined;
}

/** Resolves with the ticket's subject and address if the server acknowledged it. */
export async function openTicket(customer: Client, fields: Record<string, string> = {}) {
  const subject = randomUUID();
  const { location } = await customer.send(NEW_TICKET, { form: { ...TICKET_FORM, subject, ...fields } });
  return location && /\/tickets\/\d+/.test(location) ? { subject, address: location.replace(/[?#].*/, '') } : undefined;
}

/** Opens a ticket with a file, and resolves with the file's address. */
export async function attach(customer: Client, body: Uint8Array): Promise<string> {
  const upload = await customer.send('/api/uploads?name=file', { body });
  if (upload.status !== 201) throw new Error(`The upload answered ${upload.status}`);
  const { id } = upload.json() as { id: string };
  return `${(await openTicket(customer, { attachments: id }))!.address}/attachments/${id}`;
}

/** The messages that the server's enquiry export does not hold exactly once. */
export async function lostOrDoubled(server: TestServer, messages: readonly string[]): Promise<string[]> {
  const file = join(server.environment.DATA_DIR!, 'enquiries.csv');
  await server.command('export', 'enquiries', file);
  const exported = readFileSync(file, 'utf8');
  return messages.filter((message) => exported.split(message).length !== 2);
}

const WRITERS = 3;
const MOST_ATTEMPTS = 300;

/** A bounded load, which goes on through failures and collects what was acknowledged. */
export function keepWriting<Receipt>(write: () => Promise<Receipt | undefined>) {
  const acknowledged: Receipt[] = [];
  let isStopped = false;
  const writers = Array.from({ length: WRITERS }, async () => {
    for (let attempt = 0; attempt < MOST_ATTEMPTS && !isStopped; attempt++) {
      const receipt = await write().catch(() => undefined);
      if (receipt) acknowledged.push(receipt);
      else await pause(200);
    }
  });

  return {
    /** Resolves once that many more have been acknowledged. */
    async more(count: number): Promise<void> {
      const deadline = Date.now() + 40_000;
      for (const goal = acknowledged.length + count; acknowledged.length < goal; await pause(5)) {
        if (Date.now() > deadline) throw new Error(`Only ${acknowledged.length} of ${goal} writes were acknowledged`);
      }
    },
    async stop(): Promise<Receipt[]> {
      isStopped = true;
      await Promise.all(writers);
      return acknowledged;
    },
  };
}

/** Keeps the limit on forms from one address out of a load's way. */
export const MANY_ENQUIRIES = { ENQUIRIES_ATTEMPTS_PER_ADDRESS: '10000' };
