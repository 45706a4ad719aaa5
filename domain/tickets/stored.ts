import { z } from 'zod';
import { storedAs } from '~/domain/shared/stored';
import { madeChoices } from './choice-schemas';
import {
  CLOSURE_REASONS,
  TICKET_STATUSES,
  type Attachment,
  type MachineConcerned,
  type Message,
  type Participant,
  type Ticket,
  type TicketEntry,
} from './ticket';

const text = z.string();

export const storedAttachment = storedAs<Attachment>({ id: text, fileName: text, mimeType: text, size: z.number() });

export const storedParticipant = storedAs<Participant>({ id: text, name: text });

const message = { key: text, at: text, author: storedParticipant, text, attachments: z.array(storedAttachment) };

export const storedMessage = storedAs<Message>(message);

export const storedTicket = storedAs<Omit<Ticket, 'contact'>>({
  ...madeChoices,
  id: text,
  organization: storedParticipant,
  location: text,
  machine: storedAs<MachineConcerned>({ code: text.optional(), name: text, serialNumber: text }),
  subject: text,
  status: z.enum(TICKET_STATUSES),
  createdAt: text,
  updatedAt: text,
  replies: z.number(),
  isAnswered: z.boolean(),
  description: storedMessage,
  entries: z.array(
    storedAs<TicketEntry>({
      ...message,
      isFromStaff: z.boolean(),
      newStatus: z.enum(TICKET_STATUSES).optional(),
      closureReason: z.enum(CLOSURE_REASONS).optional(),
    }),
  ),
});
