import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';

export interface Subscriber {
  /** Stands for the address in links, so that none gives the address away. */
  readonly id: string;
  readonly email: string;
  readonly language: Language;
  /** The absolute address of the page that they signed up on. */
  readonly page: string;
  readonly requestedAt: Timestamp;
  readonly confirmedAt?: Timestamp;
}

export interface SubscriberStore {
  /** Resolves with what is now stored. A known address keeps its id, and a confirmed one everything. */
  request(subscriber: Subscriber): Promise<Subscriber>;
  byId(id: string): Promise<Subscriber | undefined>;
  byEmail(email: string): Promise<Subscriber | undefined>;
  /** Tells whether this call was the one that confirmed. */
  confirm(id: string, instant: Timestamp): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** In the order of confirmation. */
  confirmed(): Promise<readonly Subscriber[]>;
  removeUnconfirmedBefore(instant: Timestamp): Promise<void>;
}
