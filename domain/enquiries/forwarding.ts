import type { EnquiryStore } from './enquiry';

export interface HoldingStore extends EnquiryStore {
  remove(id: string): Promise<void>;
}

export interface ForwardingStore extends EnquiryStore {
  /** Hands over what is held. What the service does not take stays for the next time. */
  forward(): Promise<void>;
}

/**
 * A remote store cannot join the transaction that posts an enquiry's mail, and may be down.
 * So an enquiry is held in the database first, and handed over from there.
 */
export function createForwardingStore(holding: HoldingStore, remote: EnquiryStore): ForwardingStore {
  async function forward(): Promise<void> {
    const deliveries = (await holding.all()).map(async (enquiry) => {
      await remote.add(enquiry);
      await holding.remove(enquiry.id);
    });
    // One that fails is reported only after the others have had their turn.
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
  }

  return {
    forward,
    add: (enquiry) => holding.add(enquiry),
    async all() {
      await forward();
      return remote.all();
    },
    async removeBefore(instant) {
      await holding.removeBefore(instant);
      await remote.removeBefore(instant);
    },
  };
}
