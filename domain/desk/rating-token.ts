import type { Signer } from '~/domain/shared/signer';
import type { CaseFile } from './case';
import { plainFingerprint } from './mail/reply-routes';

export const isRatable = ({ ticket, kept }: CaseFile): boolean =>
  ticket.status === 'closed' && kept.mergedInto === undefined;

/** Lets one person rate one ticket without signing in, and nothing else. */
export function ratingToken(signer: Signer, ticketId: string, personId: string): string {
  return `${ticketId}-${plainFingerprint(signer, 'ticket-rating', JSON.stringify([ticketId, personId]))}`;
}

export const ticketIdIn = (token: string): string | undefined => /^\d{1,12}(?=-)/.exec(token)?.[0];
