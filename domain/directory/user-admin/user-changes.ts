import type { Mail } from '~/domain/mail/mail';
import { HOUR, timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { RateLimit, RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import { changeOf, membershipsAfter, type Decision } from '../decision';
import { isWithin, type Directory, type Versioned } from '../directory-port';
import type { LeaverTickets } from '../leaver-tickets';
import type { Notices } from '../notices';
import { fullNameOf, membershipIn, newPerson, type Person } from '../person';
import type { Registrar } from '../registrar';
import { successorsFor } from '../succession';
import { asAdministrator, isInternal, maySee, type Administrator } from './administrator';
import type { Command, NewInvitation } from './commands';
import { decide } from './decide';
import { invite } from './invitation-rules';
import { tokenFor } from './invitation-tokens';
import type { Refusal, Situation } from './situation';

export const INVITATION_LIMIT: RateLimit = { name: 'invitations', attempts: 100, windowMs: HOUR };

export interface Applied {
  readonly isErased: boolean;
  readonly isStillVisible: boolean;
  readonly isStillAdministrator: boolean;
  readonly ticketsHandedOver: number | 'failed';
}

export type InvitationRefusal =
  | { readonly reason: Refusal }
  /** `userId` is given only to an administrator who may see that user. */
  | { readonly reason: 'exists'; readonly userId?: string };

export interface UserChanges {
  /** `target.version` is the one that the administrator was looking at. */
  apply(administrator: Administrator, target: Versioned, command: Command): Promise<Result<Applied, Refusal>>;
  /** Resolves with the invited user's id. */
  invite(administrator: Administrator, invitation: NewInvitation): Promise<Result<string, InvitationRefusal>>;
}

interface Ports {
  readonly directory: Directory;
  readonly registrar: Registrar;
  readonly notices: Notices;
  readonly leaverTickets: LeaverTickets;
  readonly rateLimits: RateLimits;
  readonly signer: Signer;
  readonly clock: Clock;
  readonly ids: Ids;
}

export function createUserChanges(ports: Ports): UserChanges {
  const { directory, registrar, notices, leaverTickets, rateLimits, signer, clock, ids } = ports;

  async function situationOf(
    administrator: Administrator,
    person: Person,
    organizationId?: string,
  ): Promise<Situation> {
    const [organization] = await directory.organizations.byIds(organizationId ? [organizationId] : []);
    return { administrator, person, organization, now: timestamp(clock), newKey: ids.secret(16) };
  }

  async function mailAbout(
    { administrator, organization, newKey }: Situation,
    { person, events }: Decision,
  ): Promise<Mail | undefined> {
    if (!organization) return undefined;
    const about = { person, organization };
    const invitation = membershipIn(person, organization.id)?.invitation;
    if (invitation) {
      if (invitation.key !== newKey) return undefined;
      const token = tokenFor({ personId: person.id, organizationId: organization.id, key: newKey }, signer);
      return notices.invitation(about, invitation, fullNameOf(administrator.person), token);
    }
    const answer = events.find(({ action }) => action === 'grant' || action === 'accept' || action === 'decline');
    if (!answer?.application || person.id === administrator.person.id) return undefined;
    return notices.answer(about, answer.application, answer.action !== 'decline');
  }

  async function carryOut(situation: Situation, decision: Decision): Promise<Result<void, Refusal>> {
    const { administrator, person, now } = situation;
    const successors = await successorsFor(directory.people, person, decision);
    if (!successors.ok) return successors;
    const mail = await mailAbout(situation, decision);
    if (mail?.template === 'invitation' && !(await rateLimits.take(INVITATION_LIMIT, administrator.person.id))) {
      return fail('tooManyInvitations');
    }
    // Staff act without a record of their own in the directory.
    const reliesOn = [administrator.person, ...successors.value].filter(({ version }) => version > 0);
    return registrar.record({ ...changeOf(decision, administrator.person.email, now), reliesOn }, mail ? [mail] : []);
  }

  return {
    async apply(administrator, target, command) {
      const [person] = await directory.people.byIds([target.id]);
      if (!person || !maySee(administrator, person)) return fail('notFound');
      if (person.version !== target.version) return fail('conflict');

      const situation = await situationOf(
        administrator,
        person,
        'organizationId' in command ? command.organizationId : undefined,
      );
      const ruling = decide(situation, command);
      if (!ruling.ok) return ruling;
      const outcome = await carryOut(situation, ruling.value);
      if (!outcome.ok) return outcome;

      const isErased = ruling.value.erase ?? false;
      const colleagueId = 'colleagueId' in command ? command.colleagueId : undefined;
      const after = { ...ruling.value.person, memberships: membershipsAfter(ruling.value) };
      const actor =
        after.id === administrator.person.id
          ? asAdministrator(after, isInternal(administrator), administrator.applications)
          : administrator;
      return ok({
        isErased,
        isStillAdministrator: actor !== undefined,
        isStillVisible: !isErased && actor !== undefined && maySee(actor, after),
        ticketsHandedOver: await leaverTickets.pass(person, ruling.value, administrator.person, colleagueId),
      });
    },

    async invite(administrator, invitation) {
      if (!isWithin(administrator.scope, invitation.organizationId)) return fail({ reason: 'forbidden' });
      const known = await directory.people.byEmail(invitation.email);
      if (known && maySee(administrator, known)) return fail({ reason: 'exists', userId: known.id });
      if (known && !invitation.evenIfKnown) return fail({ reason: 'exists' });

      const person = known ?? newPerson({ ...invitation, id: ids.next() });
      const situation = await situationOf(administrator, person, invitation.organizationId);
      const ruling = invite(situation, invitation, invitation);
      const outcome = ruling.ok ? await carryOut(situation, ruling.value) : ruling;
      return outcome.ok ? ok(person.id) : fail({ reason: outcome.error });
    },
  };
}
