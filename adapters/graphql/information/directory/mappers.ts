import type { ResultOf, VariablesOf } from 'gql.tada';
import { RECORDED_STATUSES, type AccessRecord } from '~/domain/directory/access';
import type { AuditEntry } from '~/domain/directory/audit';
import type { Organization } from '~/domain/directory/organization';
import type { Membership, Person } from '~/domain/directory/person';
import type { Timestamp } from '~/domain/shared/clock';
import { ENGLISH, isLanguage, type Language } from '~/domain/shared/language';
import type { auditEntryFields, commitPersonMutation, organizationFields, personFields } from './operations';

type WirePerson = ResultOf<typeof personFields>;
type WireMembership = WirePerson['memberships'][number];

const languageOf = (code: string): Language => (isLanguage(code) ? code : ENGLISH);

/** The domain compares instants as text, so they must all be written alike. */
const timestampOf = (instant: string): Timestamp => new Date(instant).toISOString();

export function personOf(person: WirePerson): Person {
  return {
    ...person,
    subject: person.subject ?? undefined,
    language: languageOf(person.language),
    lapsed: person.lapsed,
    memberships: person.memberships.map(membershipOf),
  };
}

function membershipOf({ organizationId, role, invitation, access }: WireMembership): Membership {
  return {
    organizationId,
    role,
    invitation: invitation
      ? { ...invitation, language: languageOf(invitation.language), expiresAt: timestampOf(invitation.expiresAt) }
      : undefined,
    access: access.map(recordOf),
  };
}

function recordOf({ application, status, userType, requestedAt }: WireMembership['access'][number]): AccessRecord {
  return {
    application,
    status: RECORDED_STATUSES.find((known) => known === status) ?? 'unknown',
    userType: userType ?? undefined,
    requestedAt: requestedAt ? timestampOf(requestedAt) : undefined,
  };
}

export function personInput(person: Person): VariablesOf<typeof commitPersonMutation>['person'] {
  return {
    ...person,
    lapsed: [...person.lapsed],
    memberships: person.memberships.map((membership) => ({ ...membership, access: [...membership.access] })),
  };
}

export function organizationOf(organization: ResultOf<typeof organizationFields>): Organization {
  return organization;
}

export function auditEntryOf(entry: ResultOf<typeof auditEntryFields>): AuditEntry {
  return {
    ...entry,
    at: timestampOf(entry.at),
    organizationId: entry.organizationId ?? undefined,
    application: entry.application ?? undefined,
    detail: entry.detail ?? undefined,
  };
}
