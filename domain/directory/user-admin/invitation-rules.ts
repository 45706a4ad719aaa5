import { hasUserTypes } from '~/domain/identity/roles';
import { fail, ok } from '~/domain/shared/result';
import type { AccessRecord } from '../access';
import type { AuditEvent } from '../audit';
import { isWithin } from '../directory-port';
import {
  INVITATION_LIFETIME_MS,
  membershipIn,
  membershipStatus,
  withMembership,
  type Invitation,
  type Membership,
} from '../person';
import { grantableIn, mayChange } from './administrator';
import type { Offer } from './commands';
import type { Ruling, Situation } from './situation';

export type Addressee = Pick<Invitation, 'firstName' | 'lastName' | 'language'>;

function invitationTo({ firstName, lastName, language }: Addressee, { now, newKey }: Situation): Invitation {
  const expiresAt = new Date(Date.parse(now) + INVITATION_LIFETIME_MS).toISOString();
  return { key: newKey, firstName, lastName, language, expiresAt };
}

export function invite(situation: Situation, offer: Offer, addressee: Addressee): Ruling {
  const { administrator, person, organization } = situation;
  if (!organization || !isWithin(administrator.scope, organization.id)) return fail('forbidden');
  if (!mayChange(administrator, person)) return fail('employee');
  if (membershipIn(person, organization.id)) return fail('notPossible');
  const grantable = grantableIn(administrator, organization);
  if (!offer.applications.every((application) => grantable.includes(application))) return fail('notEnabled');

  const organizationId = organization.id;
  const access = offer.applications.map((application): AccessRecord => ({
    application,
    status: 'invited',
    userType: hasUserTypes(administrator.applications, application) ? (offer.userType ?? 'cloud') : undefined,
  }));
  const invitation = invitationTo(addressee, situation);
  return ok({
    person: withMembership(person, { organizationId, role: offer.role, invitation, access }),
    events: [
      { action: 'invite', organizationId, detail: offer.role },
      ...access.map(({ application, userType }): AuditEvent => ({
        action: 'grant',
        organizationId,
        application,
        detail: userType,
      })),
    ],
  });
}

/** `resend` is for an open invitation and `renew` for an expired one. Either replaces the link and starts the days anew. */
export function inviteAgain(situation: Situation, membership: Membership, action: 'resend' | 'renew'): Ruling {
  const { invitation, organizationId } = membership;
  const expected = action === 'resend' ? 'invited' : 'inviteExpired';
  if (!invitation || membershipStatus(membership, situation.now) !== expected) return fail('notPossible');
  return ok({
    person: withMembership(situation.person, { ...membership, invitation: invitationTo(invitation, situation) }),
    events: [{ action, organizationId }],
  });
}
