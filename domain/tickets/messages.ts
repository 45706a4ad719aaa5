import { timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Signer } from '~/domain/shared/signer';
import { textKey } from '~/domain/shared/texts';
import type { Message, Participant } from './ticket';
import type { TicketCommand } from './ticket-forms';
import type { TicketUser } from './ticket-rules';
import type { Uploads } from './uploads';

export interface Messages {
  /** Nothing if an attachment is gone or someone else's. A given `key` replaces the form's. */
  write(
    user: TicketUser,
    form: Pick<TicketCommand, 'key' | 'attachments'>,
    text: string,
    key?: string,
  ): Promise<Message | undefined>;
}

interface Ports {
  readonly uploads: Pick<Uploads, 'ownedBy'>;
  readonly signer: Signer;
  readonly clock: Clock;
  readonly ids: Ids;
}

export const ATTACHMENT_GONE = { attachments: textKey('uploads.expired') };

export function participantOf({ id, fullName, email }: TicketUser): Participant {
  return { id, name: fullName || email };
}

export function createMessages({ uploads, signer, clock, ids }: Ports): Messages {
  return {
    async write(user, form, text, givenKey) {
      const attachments = await uploads.ownedBy(user.id, form.attachments);
      // The words count too: what was edited after a lost answer is a new message, and is not dropped as a repeat.
      const key =
        givenKey ??
        (form.key === '' ? ids.next() : signer.fingerprint('ticket-message', JSON.stringify([user.id, form])));
      return attachments && { key, author: participantOf(user), text, attachments, at: timestamp(clock) };
    },
  };
}
