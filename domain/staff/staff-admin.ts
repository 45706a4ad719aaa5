import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { Sites } from '~/domain/content/sites';
import type { Outbox } from '~/domain/mail/mail';
import { DAY, timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import type { StaffDetails } from './details';
import { invitationKeyOf, STAFF_INVITATION_SEGMENT } from './invitations';
import { actorFor, type StaffMember, type StaffStore } from './member';
import { staffUrl } from './staff-url';

export type StaffRefusal = 'forbidden' | 'notFound' | 'conflict' | 'ownStanding' | 'email-taken';

export interface StaffAdmin {
  list(actor: Actor): Promise<Result<StaffMember[], 'forbidden'>>;
  /** Someone who has not accepted yet gets a new link, which ends the old one. `seen` is the version of them that the
   * actor was looking at, if any. Resolves with the link. */
  invite(actor: Actor, details: StaffDetails, seen?: number): Promise<Result<string, StaffRefusal>>;
  /** Nobody changes or removes themselves, so an administrator is always left. */
  change(
    actor: Actor,
    id: string,
    seen: number,
    details: Omit<StaffDetails, 'email'>,
  ): Promise<Result<void, StaffRefusal>>;
  remove(actor: Actor, id: string, seen: number): Promise<Result<void, StaffRefusal>>;
}

interface Ports {
  readonly staffStore: StaffStore;
  readonly write: Write;
  readonly outbox: Outbox;
  readonly sites: Pick<Sites, 'network'>;
  readonly signer: Signer;
  readonly ids: Ids;
  readonly clock: Clock;
}

const INVITATION_DAYS = 14;

const rightsOf = ({ role, areas, siteIds, languages }: Omit<StaffDetails, 'email'>): string =>
  [role, ...areas, ...siteIds, ...languages].join(', ');

export function createStaffAdmin({ staffStore, write, outbox, sites, signer, ids, clock }: Ports): StaffAdmin {
  async function colleague(actor: Actor, id: string): Promise<Result<StaffMember, StaffRefusal>> {
    if (id === actor.staffId) return fail('ownStanding');
    const members = await staffStore.all();
    // Of two administrators who remove each other at the same moment, the second has lost the right by now.
    const isEntitled = members.some((one) => one.id === actor.staffId && may(actorFor(one), 'manage-staff'));
    if (actor.staffId !== undefined && !isEntitled) return fail('forbidden');
    const member = members.find((one) => one.id === id);
    return member ? ok(member) : fail('notFound');
  }

  return {
    list: async (actor) => (may(actor, 'manage-staff') ? ok(await staffStore.all()) : fail('forbidden')),

    async invite(actor, details, seen) {
      const { name, email, language } = details;
      const token = ids.secret();
      const link = `${staffUrl(await sites.network(), language, [STAFF_INVITATION_SEGMENT])}?token=${token}`;
      return write(actor, 'manage-staff', async (note): ReturnType<StaffAdmin['invite']> => {
        const known = (await staffStore.all()).find((member) => member.email === email);
        if (known?.subject !== undefined) return fail('email-taken');
        if (seen !== undefined && seen !== known?.version) return fail('conflict');
        const invitation = { key: invitationKeyOf(token, signer), expiresAt: timestamp(clock, INVITATION_DAYS * DAY) };
        const member = { ...details, id: known?.id ?? ids.next(), version: known?.version ?? 0, invitation };
        if (!(await staffStore.save(member))) return fail('conflict');

        const values = { name, inviter: actor.name, days: String(INVITATION_DAYS) };
        await outbox.post({ to: [email], language, template: 'staff.members.mail', values, link });
        note({ action: 'invite staff', subject: name, detail: rightsOf(details) });
        return ok(link);
      });
    },

    change: (actor, id, seen, details) =>
      write(actor, 'manage-staff', async (note): ReturnType<StaffAdmin['change']> => {
        const found = await colleague(actor, id);
        if (!found.ok) return found;
        const member = { ...found.value, ...details, email: found.value.email, version: seen };
        if (!(await staffStore.save(member))) return fail('conflict');
        note({ action: 'change staff', subject: member.name, detail: rightsOf(details) });
        return ok();
      }),

    remove: (actor, id, seen) =>
      write(actor, 'manage-staff', async (note): ReturnType<StaffAdmin['remove']> => {
        const found = await colleague(actor, id);
        if (!found.ok) return found;
        if (found.value.version !== seen) return fail('conflict');
        await staffStore.remove(id);
        note({ action: 'remove staff', subject: found.value.name });
        return ok();
      }),
  };
}
