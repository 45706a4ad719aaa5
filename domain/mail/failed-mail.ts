import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';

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
}

export function createFailedMails(
  store: FailedMailStore,
  { write, clock }: { readonly write: Write; readonly clock: Clock },
): FailedMails {
  return {
    list: async (actor, page) => (may(actor, 'manage-staff') ? ok(await store.page(page)) : fail('forbidden')),

    resend: (actor, id) =>
      write<void, 'nothing-to-do'>(actor, 'manage-staff', async (note) => {
        if (!(await store.release(id, timestamp(clock)))) return fail('nothing-to-do');
        note({ action: 'resend-mail', subject: `mail ${id}` });
        return ok();
      }),
  };
}
