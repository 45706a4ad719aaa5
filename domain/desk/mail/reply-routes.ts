import type { Signer } from '~/domain/shared/signer';
import type { ReplyRoute } from '~/domain/tickets/ticket-follower';

export interface Claim {
  readonly ticketId: string;
  /** Whether the token is the one that this person got for the ticket. */
  isOf(personId: string): boolean;
}

/** Gives each reader of a ticket's mails an address of their own to answer to. */
export interface ReplyRoutes {
  routeFor(ticketId: string, personId: string): ReplyRoute;
  /** The tokens in these addresses and message ids, in their order. */
  claimsIn(leads: readonly string[]): Claim[];
}

const TOKEN = /(?:\+|^<?ticket\.)(\d{1,12})\.([a-z\d]{24})@/;

/** Letters and digits of one case, since mail servers may change the case of an address. */
export function plainFingerprint(signer: Pick<Signer, 'fingerprint'>, purpose: string, value: string): string {
  return signer
    .fingerprint(purpose, value)
    .toLowerCase()
    .replaceAll(/[^a-z\d]/g, '0')
    .slice(0, 24);
}

export function createReplyRoutes(signer: Signer, replyAddress: string): ReplyRoutes {
  const proofOf = (ticketId: string, personId: string): string =>
    plainFingerprint(signer, 'ticket-reply', JSON.stringify([ticketId, personId]));

  return {
    routeFor(ticketId, personId) {
      const token = `${ticketId}.${proofOf(ticketId, personId)}`;
      return { replyTo: replyAddress.replace('@', `+${token}@`), thread: `ticket.${token}` };
    },
    claimsIn: (leads) =>
      leads.flatMap((lead) => {
        const [, ticketId, proof] = TOKEN.exec(lead.toLowerCase()) ?? [];
        return ticketId && proof
          ? [{ ticketId, isOf: (personId) => signer.sameSecret(proof, proofOf(ticketId, personId)) }]
          : [];
      }),
  };
}
