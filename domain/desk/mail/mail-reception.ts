import type { AddressBook } from '~/domain/directory/address-book';
import type { FileStore } from '~/domain/media/file-store';
import { HOUR, timestamp, type Clock } from '~/domain/shared/clock';
import { normalizeEmail } from '~/domain/shared/email-address';
import type { Language } from '~/domain/shared/language';
import type { RateLimit, RateLimits } from '~/domain/shared/rate-limits';
import type { Signer } from '~/domain/shared/signer';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import type { Ticket } from '~/domain/tickets/ticket';
import type { TicketDesk } from '~/domain/tickets/ticket-desk';
import { LONGEST_LINE, LONGEST_TEXT } from '~/domain/tickets/ticket-forms';
import type { TicketUser } from '~/domain/tickets/ticket-rules';
import type { CaseKeeper } from '../case-keeper';
import {
  MAILED_PREFIX,
  originalKey,
  settled,
  type ArrivalLog,
  type ArrivedMail,
  type HoldReason,
  type IncomingMail,
  type ReadMail,
} from './incoming-mail';
import { cutTo, mailedMessage, type MailedMessagePorts } from './mailed-message';
import { plainFingerprint, type ReplyRoutes } from './reply-routes';

/**
 * Makes a mail a ticket's message, or holds it for an employee. It never answers one. Each step can be repeated, so
 * whoever delivers keeps the mail until this has resolved. `isCut` marks the start of a mail that is too large.
 */
export type ReceiveMail = (source: Uint8Array, isCut?: boolean) => Promise<ArrivedMail>;

interface Ports extends MailedMessagePorts {
  readonly readMail: ReadMail;
  readonly replyRoutes: ReplyRoutes | undefined;
  readonly arrivalLog: ArrivalLog;
  readonly caseKeeper: Pick<CaseKeeper, 'fileOf'>;
  readonly ticketDesk: TicketDesk;
  readonly addressBook: Pick<AddressBook, 'membersWith' | 'employeesWith'>;
  readonly fileStore: Pick<FileStore, 'put'>;
  readonly rateLimits: RateLimits;
  readonly signer: Signer;
  readonly clock: Clock;
}

interface Writer {
  readonly user: TicketUser & { readonly language: Language };
  readonly ticket: Ticket;
}

type Verdict = Pick<ArrivedMail, 'ticketId' | 'heldFor'>;

/** Ends a loop between two absence notices that do not say what they are. */
const REPLIES: RateLimit = { name: 'ticket-mail', attempts: 12, windowMs: HOUR };
const MOST_CLAIMS = 5;
const UNREADABLE_SHOWN_BYTES = 2000;

export function createReceiveMail(ports: Ports): ReceiveMail {
  const {
    readMail,
    replyRoutes,
    arrivalLog,
    caseKeeper,
    ticketDesk,
    addressBook,
    fileStore,
    rateLimits,
    signer,
    clock,
  } = ports;

  /** Where the conversation goes on. */
  async function liveTicket(id: string): Promise<Ticket | undefined> {
    const file = await caseKeeper.fileOf(id);
    return file?.kept.mergedInto === undefined ? file?.ticket : liveTicket(file.kept.mergedInto);
  }

  /** The token must be the sender's own, and they must still have access. */
  async function writerOf({ from, leads }: IncomingMail): Promise<Writer | undefined> {
    for (const claim of replyRoutes?.claimsIn(leads).slice(0, MOST_CLAIMS) ?? []) {
      const ticket = await liveTicket(claim.ticketId);
      if (!ticket) continue;
      const staff = await addressBook.employeesWith('ticketing');
      const readers = [...staff, ...(await addressBook.membersWith('ticketing', ticket.organization.id))];
      const reader = readers.find(({ id, email }) => email === normalizeEmail(from) && claim.isOf(id));
      if (!reader) continue;
      const access = {
        services: ['ticketing'],
        organizations: [ticket.organization],
        isEmployee: staff.includes(reader),
      };
      return { ticket, user: { ...reader, ...access, fullName: reader.name, idToken: () => '' } };
    }
    return undefined;
  }

  async function post(key: string, mail: IncomingMail): Promise<Verdict> {
    const held = (heldFor: HoldReason): Verdict => ({
      heldFor,
      ticketId: replyRoutes?.claimsIn(mail.leads)[0]?.ticketId,
    });
    if (mail.isAutomatic) return held('automatic');
    const writer = await writerOf(mail);
    if (!writer) return held(replyRoutes?.claimsIn(mail.leads).length ? 'otherSender' : 'noTicket');
    const { user, ticket } = writer;
    if (!(await rateLimits.take(REPLIES, `${ticket.id} ${user.id}`))) return held('tooMany');

    const message = await mailedMessage(ports, user, mail.answer, mail.files);
    if (message.comment === '' && message.attachments.length === 0) return held('empty');
    const intent = user.isEmployee ? 'reply' : ticket.status === 'closed' ? 'reopen' : 'comment';
    const outcome = await ticketDesk.act(user, ticket.id, { ...message, intent }, { key: MAILED_PREFIX + key });
    return outcome.ok ? { ticketId: ticket.id } : held('closed');
  }

  return async (source, isCut = false) => {
    const mail = await readMail(source);
    const bytesAsText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
    const key = plainFingerprint(signer, 'mail', mail?.identity ?? bytesAsText(source));
    const known = await arrivalLog.byKey(key);
    if (known) return known;

    await fileStore.put(originalKey(key), source);
    const verdict: Verdict = isCut ? { heldFor: 'tooLarge' } : mail ? await post(key, mail) : { heldFor: 'unreadable' };
    const arrival = {
      key,
      at: timestamp(clock),
      from: cutTo(LONGEST_LINE, normalizeEmail(tidyLine(mail?.from ?? ''))),
    };
    const record = verdict.heldFor
      ? {
          ...arrival,
          ...verdict,
          subject: cutTo(LONGEST_LINE, tidyLine(mail?.subject ?? '')),
          text: cutTo(
            LONGEST_TEXT,
            tidyParagraphs(mail?.wholeText ?? bytesAsText(source.subarray(0, UNREADABLE_SHOWN_BYTES))),
          ),
          fileNames: mail?.files.map(({ fileName }) => cutTo(LONGEST_LINE, tidyLine(fileName))) ?? [],
        }
      : settled(arrival, verdict.ticketId);
    await arrivalLog.add(record);
    return record;
  };
}
