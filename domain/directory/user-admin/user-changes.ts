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
  /** `target.version` is the one that the administrator was looking at. Several commands are one change: all or none. */
  apply(
    administrator: Administrator,
    target: Versioned,
    ...commands: [Command, ...Command[]]
  ): Promise<Result<Applied, Refusal>>;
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

  async function mailsAbout(
    { administrator, organization, newKey }: Situation,
    { person, events }: Decision,
  ): Promise<Mail[]> {
    if (!organization) return [];
    const about = { person, organization };
    const invitation = membershipIn(person, organization.id)?.invitation;
    if (invitation) {
      if (invitation.key !== newKey) return [];
      const token = tokenFor({ personId: person.id, organizationId: organization.id, key: newKey }, signer);
      return [await notices.invitation(about, invitation, fullNameOf(administrator.person), token)];
    }
    const answer = events.find(({ action }) => action === 'grant' || action === 'accept' || action === 'decline');
    if (!answer?.application || person.id === administrator.person.id) return [];
    return [await notices.answer(about, answer.application, answer.action !== 'decline')];
  }

  async function carryOut(
    { administrator, person }: Pick<Situation, 'administrator' | 'person'>,
    decision: Decision,
    mails: readonly Mail[],
  ): Promise<Result<void, Refusal>> {
    const successors = await successorsFor(directory.people, person, decision);
    if (!successors.ok) return successors;
    const invites = mails.some(({ template }) => template === 'invitation');
    if (invites && !(await rateLimits.take(INVITATION_LIMIT, administrator.person.id)))
      return fail('tooManyInvitations');
    // Staff act without a record of their own in the directory.
    const reliesOn = [administrator.person, ...successors.value].filter(({ version }) => version > 0);
    return registrar.record({ ...changeOf(decision, administrator.person.email, timestamp(clock)), reliesOn }, mails);
  }

  return {
    async apply(administrator, target, ...commands) {
      const [person] = await directory.people.byIds([target.id]);
      if (!person || !maySee(administrator, person)) return fail('notFound');
      if (person.version !== target.version) return fail('conflict');

      let decision: Decision = { person, events: [] };
      let colleagueId: string | undefined;
      const mails: Mail[] = [];
      for (const command of commands) {
        const organizationId = 'organizationId' in command ? command.organizationId : undefined;
        const situation = await situationOf(administrator, decision.person, organizationId);
        const ruling = decide(situation, command);
        if (!ruling.ok) return ruling;
        decision = { ...ruling.value, events: [...decision.events, ...ruling.value.events] };
        mails.push(...(await mailsAbout(situation, ruling.value)));
        if ('colleagueId' in command) colleagueId = command.colleagueId;
      }
      const outcome = await carryOut({ administrator, person }, decision, mails);
      if (!outcome.ok) return outcome;

      const isErased = decision.erase ?? false;
      const after = { ...decision.person, memberships: membershipsAfter(decision) };
      const actor =
        after.id === administrator.person.id
          ? asAdministrator(after, isInternal(administrator), administrator.applications)
          : administrator;
      return ok({
        isErased,
        isStillAdministrator: actor !== undefined,
        isStillVisible: !isErased && actor !== undefined && maySee(actor, after),
        ticketsHandedOver: await leaverTickets.pass(person, decision, administrator.person, colleagueId),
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
      const outcome = ruling.ok
        ? await carryOut(situation, ruling.value, await mailsAbout(situation, ruling.value))
        : ruling;
      return outcome.ok ? ok(person.id) : fail({ reason: outcome.error });
    },
  };
}
