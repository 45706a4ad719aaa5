import type { Enquiry, EnquiryStore } from './enquiry';

export interface HoldingStore extends EnquiryStore {
  /** Oldest first, and of any form unless some are named. */
  all(forms?: readonly string[]): Promise<readonly Enquiry[]>;
  remove(id: string): Promise<void>;
}

/** A service knows some forms and questions only. */
export interface RemoteStore extends EnquiryStore {
  readonly forms: readonly string[];
  takes(enquiry: Enquiry): boolean;
}

export interface ForwardingStore extends EnquiryStore {
  /** Hands over what is held. What the service does not take stays for the next time. */
  forward(): Promise<void>;
  /** Hands over one that is held, without waiting for its turn. */
  deliver(enquiry: Enquiry): Promise<void>;
}

/**
 * A remote store cannot join the transaction that posts an enquiry's mail, and may be down.
 * So an enquiry is held in the database first, and handed over from there. One that the service has no words for stays.
 */
export function createForwardingStore(
  holding: HoldingStore,
  remote: EnquiryStore & Partial<RemoteStore>,
): ForwardingStore {
  const underWay = new Set<string>();

  async function deliver(enquiry: Enquiry): Promise<void> {
    if (underWay.has(enquiry.id) || remote.takes?.(enquiry) === false) return;
    underWay.add(enquiry.id);
    try {
      await remote.add(enquiry);
      await holding.remove(enquiry.id);
    } finally {
      underWay.delete(enquiry.id);
    }
  }

  async function forward(): Promise<void> {
    const deliveries = (await holding.all(remote.forms)).map(deliver);
    // One that fails is reported only after the others have had their turn.
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
  }

  return {
    forward,
    deliver,
    add: (enquiry) => holding.add(enquiry),
    async all() {
      await forward();
      // In this order, one that is handed over meanwhile is found twice, and never missed.
      const both = [...(await holding.all()), ...(await remote.all())];
      return [...new Map(both.map((enquiry) => [enquiry.id, enquiry])).values()].toSorted(
        (a, b) => Date.parse(a.receivedAt) - Date.parse(b.receivedAt),
      );
    },
    async removeBefore(instant) {
      await holding.removeBefore(instant);
      await remote.removeBefore(instant);
    },
  };
}
