import type { Timestamp } from '~/domain/shared/clock';
import type { AccessStatus, AdministratorAction, Application, UserType } from '../access';
import type { Organization } from '../organization';
import {
  accessIn,
  accessStatus,
  fullNameOf,
  membershipStatus,
  type MemberRole,
  type MembershipStatus,
  type Name,
  type Person,
  type Standing,
} from '../person';
import { possibleActions, type Seat } from './access-rules';
import { mayChange, maySeeProfile, sharedMemberships, type Administrator } from './administrator';

export interface AccessView {
  readonly application: Application;
  readonly status: AccessStatus;
  readonly userType?: UserType;
  readonly requestedAt?: Timestamp;
  readonly actions: readonly AdministratorAction[];
}

export interface MembershipView {
  readonly organization: Organization;
  readonly role: MemberRole;
  readonly status: MembershipStatus;
  readonly invitedUntil?: Timestamp;
  readonly access: readonly AccessView[];
  readonly addable: readonly Application[];
}

/** A user as one administrator may see them. Nothing else of a `Person` reaches a screen. */
export interface UserView {
  readonly id: string;
  readonly version: number;
  readonly name: string;
  readonly email: string;
  readonly isSelf: boolean;
  readonly isChangeable: boolean;
  readonly profile?: Pick<Person, 'contact' | 'language'> & { readonly standing: Standing };
  readonly memberships: readonly MembershipView[];
}

export interface Viewpoint {
  readonly administrator: Administrator;
  /** At least those of the person's memberships. */
  readonly organizations: readonly Organization[];
  readonly now: Timestamp;
}

export function nameSeenBy(administrator: Administrator, person: Person): Name {
  const typed = maySeeProfile(administrator, person)
    ? undefined
    : sharedMemberships(administrator, person)[0]?.invitation;
  const { firstName, lastName } = typed ?? person;
  return { firstName, lastName };
}

export function viewOf(person: Person, viewpoint: Viewpoint): UserView {
  const { administrator, organizations } = viewpoint;
  const { id, version, email, contact, language, standing } = person;
  const isChangeable = mayChange(administrator, person);
  return {
    id,
    version,
    email,
    isChangeable,
    name: fullNameOf(nameSeenBy(administrator, person)) || email,
    isSelf: id === administrator.person.id,
    profile: maySeeProfile(administrator, person) ? { contact, language, standing } : undefined,
    memberships: sharedMemberships(administrator, person).flatMap((membership) => {
      const organization = organizations.find((candidate) => candidate.id === membership.organizationId);
      return organization ? [membershipView({ organization, membership }, viewpoint, isChangeable)] : [];
    }),
  };
}

function membershipView(seat: Seat, { administrator, now }: Viewpoint, isChangeable: boolean): MembershipView {
  const { organization, membership } = seat;
  const applications = administrator.applications.map(({ id }) => id);
  const actionsOn = (application: Application): AdministratorAction[] =>
    isChangeable ? possibleActions(administrator, seat, application) : [];
  return {
    organization,
    role: membership.role,
    status: membershipStatus(membership, now),
    invitedUntil: membership.invitation?.expiresAt,
    access: applications.flatMap((application) => {
      const record = accessIn(membership, application);
      return record
        ? [{ ...record, status: accessStatus(record, membership, now), actions: actionsOn(application) }]
        : [];
    }),
    addable: applications.filter(
      (application) => !accessIn(membership, application) && actionsOn(application).length > 0,
    ),
  };
}
