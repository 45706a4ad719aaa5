import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { MailQueue } from './mail-queue';

/** Without its text, whose link may set a password. */
export interface FailedMail {
  readonly id: string;
  readonly to: readonly string[];
  readonly subject: string;
  readonly postedAt: Timestamp;
  /** Otherwise it is still being tried. */
  readonly isRefused: boolean;
  readonly reply: string;
}

export interface FailedMailStore {
  /** Newest first. */
  page(page: number): Promise<Paged<FailedMail>>;
  /** Whether it was a failed one. */
  release(id: string, dueAt: Timestamp): Promise<boolean>;
}

/** For administrators, since it shows mail of every area. */
export interface FailedMails {
  list(actor: Actor, page: number): Promise<Result<Paged<FailedMail>, 'forbidden'>>;
  resend(actor: Actor, id: string): Promise<Result<void, 'forbidden' | 'nothing-to-do'>>;
  /** Deletes any mail that has not been sent. */
  discard(actor: Actor, id: string): Promise<Result<void, 'forbidden' | 'notFound'>>;
}

interface Ports {
  readonly mailQueue: Pick<MailQueue, 'remove'>;
  readonly write: Write;
  readonly clock: Clock;
}

export function createFailedMails(store: FailedMailStore, { mailQueue, write, clock }: Ports): FailedMails {
  return {
    list: async (actor, page) => (may(actor, 'manage-staff') ? ok(await store.page(page)) : fail('forbidden')),

    resend: (actor, id) =>
      write<void, 'nothing-to-do'>(actor, 'manage-staff', async (note) => {
        if (!(await store.release(id, timestamp(clock)))) return fail('nothing-to-do');
        note({ action: 'resend-mail', subject: `mail ${id}` });
        return ok();
      }),

    discard: (actor, id) =>
      write<void, 'notFound'>(actor, 'manage-staff', async (note) => {
        if (!(await mailQueue.remove(id))) return fail('notFound');
        note({ action: 'discard-mail', subject: `mail ${id}` });
        return ok();
      }),
  };
}
