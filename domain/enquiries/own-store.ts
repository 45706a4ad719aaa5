import { MINUTE, timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { Enquiry, EnquiryStore } from './enquiry';
import { together, type ForwardingStore, type HoldingStore } from './forwarding';

/** The held enquiries that are meant for a maintainer's own store. */
export interface WaitingList {
  setDue(id: string, at: Timestamp): Promise<void>;
  /** Oldest first. */
  due(now: Timestamp): Promise<readonly Enquiry[]>;
  /** True for one caller only, across all instances. The enquiry is due again at `until`. */
  claim(id: string, now: Timestamp, until: Timestamp): Promise<boolean>;
}

interface Ports {
  readonly holding: HoldingStore & WaitingList;
  readonly ownStore: EnquiryStore;
  readonly afterCommit: (work: () => Promise<void>) => Promise<void>;
  readonly onFailure: (error: unknown) => void;
  readonly clock: Clock;
}

/** After this, whoever began a delivery counts as dead. */
const LEASE_MS = 5 * MINUTE;

/**
 * A maintainer's own store has an enquiry before its sender is thanked, and no transaction waits for it.
 * What the database held before stays there: moving it would drop the staff's notes, and tell a CRM of old leads as new ones.
 */
export function createOwnStoreFeed({ holding, ownStore, afterCommit, onFailure, clock }: Ports): ForwardingStore {
  async function deliver(enquiry: Enquiry): Promise<void> {
    try {
      await ownStore.add(enquiry);
    } catch (error) {
      onFailure(error);
      return holding.setDue(enquiry.id, timestamp(clock));
    }
    await holding.remove(enquiry.id);
  }

  return {
    ...together(holding, ownStore),
    async add(enquiry) {
      await holding.add(enquiry);
      await holding.setDue(enquiry.id, timestamp(clock, LEASE_MS));
      await afterCommit(() => deliver(enquiry).catch(onFailure));
    },
    async forward() {
      for (const enquiry of await holding.due(timestamp(clock)))
        if (await holding.claim(enquiry.id, timestamp(clock), timestamp(clock, LEASE_MS))) await deliver(enquiry);
    },
  };
}
