import type { Machine } from '~/domain/machines/machine';
import { covers, type Coverage, type Plate } from '~/domain/machines/serials';
import type { Timestamp } from '~/domain/shared/clock';
import type { Localized } from '~/domain/shared/language';

export const BULLETIN_KINDS = ['safety', 'service'] as const;

export interface Wording {
  readonly title: string;
  readonly text: string;
}

export interface Bulletin {
  readonly id: string;
  /** Each saved change adds one. */
  readonly version: number;
  readonly kind: (typeof BULLETIN_KINDS)[number];
  readonly wordings: Localized<Wording>;
  readonly targets: readonly Coverage[];
  readonly createdAt: Timestamp;
  /** From then on it cannot change. */
  readonly sentAt?: Timestamp;
}

/** A machine's next owner must give their own. */
export interface Acknowledgement extends Pick<Machine, 'code' | 'organizationId'> {
  readonly bulletinId: string;
  readonly personId: string;
  readonly at: Timestamp;
}

export interface BulletinStore {
  /** The newest first. There are few. */
  all(): Promise<Bulletin[]>;
  /** False unless the stored version is the one before. */
  save(bulletin: Bulletin): Promise<boolean>;
  remove(id: string): Promise<void>;
  acknowledgementsOf(bulletinId: string): Promise<Acknowledgement[]>;
  acknowledgementsFor(machine: Pick<Machine, 'code' | 'organizationId'>): Promise<Acknowledgement[]>;
  /** Keeps an earlier one. */
  acknowledge(acknowledgement: Acknowledgement): Promise<void>;
}

export const addresses = ({ targets }: Bulletin, plate: Plate): boolean =>
  targets.some((target) => covers(target, plate));
