import type { AddressBook } from '~/domain/directory/address-book';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import { SCORES } from '~/domain/tickets/ticket';
import type { CaseKeeper } from './case-keeper';
import { isRatable, ratingToken, ticketIdIn } from './rating-token';

export interface RatingLink {
  readonly ticketId: string;
  readonly personId: string;
  readonly rating?: number;
}

/** The links in a closing mail. They work while the ticket is closed and their reader has access to it. */
export interface RatingLinks {
  read(token: string): Promise<RatingLink | undefined>;
  rate(token: string, score: number): Promise<Result<void, 'expired' | 'invalid'>>;
}

interface Ports {
  readonly caseKeeper: Pick<CaseKeeper, 'fileOf' | 'update'>;
  readonly addressBook: Pick<AddressBook, 'membersWith'>;
  readonly signer: Signer;
}

export function createRatingLinks({ caseKeeper, addressBook, signer }: Ports): RatingLinks {
  const read: RatingLinks['read'] = async (token) => {
    const ticketId = ticketIdIn(token);
    const file = ticketId === undefined ? undefined : await caseKeeper.fileOf(ticketId);
    if (!file || !isRatable(file)) return undefined;
    const { ticket, kept } = file;
    const members = await addressBook.membersWith('ticketing', ticket.organization.id);
    const reader = members.find(({ id }) => signer.sameSecret(token, ratingToken(signer, ticket.id, id)));
    return reader && { ticketId: ticket.id, personId: reader.id, rating: kept.rating };
  };

  return {
    read,
    async rate(token, score) {
      const link = await read(token);
      if (!link) return fail('expired');
      if (!SCORES.some((known) => known === score)) return fail('invalid');
      await caseKeeper.update(link.ticketId, ({ kept }) => ({ ...kept, rating: score }));
      return ok();
    },
  };
}
