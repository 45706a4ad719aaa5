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
}

export function together(holding: HoldingStore, remote: EnquiryStore): Omit<EnquiryStore, 'add'> {
  return {
    async all() {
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

/**
 * A remote store cannot join the transaction that posts an enquiry's mail, and may be down.
 * So an enquiry is held in the database first, and handed over from there. One that the service has no words for stays.
 */
export function createForwardingStore(holding: HoldingStore, remote: RemoteStore): ForwardingStore {
  async function forward(): Promise<void> {
    const due = (await holding.all(remote.forms)).filter((enquiry) => remote.takes(enquiry));
    const deliveries = due.map(async (enquiry) => {
      await remote.add(enquiry);
      await holding.remove(enquiry.id);
    });
    // One that fails is reported only after the others have had their turn.
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
  }

  const both = together(holding, remote);
  return {
    forward,
    add: (enquiry) => holding.add(enquiry),
    // One that the service refuses is still held, so it is listed. The job reports it.
    all: () => forward().then(both.all, both.all),
    removeBefore: both.removeBefore,
  };
}
