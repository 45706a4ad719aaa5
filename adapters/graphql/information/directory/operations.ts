import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './graphql-env';

const graphql = initGraphQLTada<{ introspection: introspection; disableMasking: true }>();

export const personFields = graphql(`
  fragment PersonFields on Person {
    id
    version
    subject
    email
    firstName
    lastName
    language
    standing
    lapsed
    contact {
      company
      telephone
      address
      postalCode
      city
      country
    }
    memberships {
      organizationId
      role
      invitation {
        key
        firstName
        lastName
        language
        expiresAt
      }
      access {
        application
        status
        userType
        requestedAt
      }
    }
  }
`);

export const organizationFields = graphql(`
  fragment OrganizationFields on Organization {
    id
    version
    name
    city
    country
    subRegion
    applications
  }
`);

export const auditEntryFields = graphql(`
  fragment AuditEntryFields on AuditEntry {
    at
    action
    actorEmail
    personId
    personEmail
    organizationId
    application
    detail
  }
`);

export const peopleQuery = graphql(
  `
    query People($ids: [ID!]!) {
      people(ids: $ids) {
        ...PersonFields
      }
    }
  `,
  [personFields],
);

export const personByEmailQuery = graphql(
  `
    query PersonByEmail($email: String!) {
      personByEmail(email: $email) {
        ...PersonFields
      }
    }
  `,
  [personFields],
);

export const personBySubjectQuery = graphql(
  `
    query PersonBySubject($subject: String!) {
      personBySubject(subject: $subject) {
        ...PersonFields
      }
    }
  `,
  [personFields],
);

export const hasDepartedQuery = graphql(`
  query HasDeparted($subject: String!) {
    hasDeparted(subject: $subject)
  }
`);

export const membersQuery = graphql(
  `
    query Members($organizationId: ID!, $role: MemberRole) {
      members(organizationId: $organizationId, role: $role) {
        ...PersonFields
      }
    }
  `,
  [personFields],
);

export const employeesQuery = graphql(
  `
    query Employees {
      employees {
        ...PersonFields
      }
    }
  `,
  [personFields],
);

export const searchPeopleQuery = graphql(
  `
    query SearchPeople($organizationIds: [ID!], $query: PeopleQuery!) {
      searchPeople(organizationIds: $organizationIds, query: $query) {
        page
        pageCount
        total
        items {
          ...PersonFields
        }
      }
    }
  `,
  [personFields],
);

export const auditTrailQuery = graphql(
  `
    query AuditTrail($organizationIds: [ID!], $personId: ID, $limit: Int!) {
      auditTrail(organizationIds: $organizationIds, personId: $personId, limit: $limit) {
        ...AuditEntryFields
      }
    }
  `,
  [auditEntryFields],
);

export const organizationsQuery = graphql(
  `
    query Organizations($ids: [ID!]!) {
      organizations(ids: $ids) {
        ...OrganizationFields
      }
    }
  `,
  [organizationFields],
);

export const organizationListQuery = graphql(
  `
    query OrganizationList($ids: [ID!]) {
      organizations(ids: $ids) {
        ...OrganizationFields
        memberCount
      }
    }
  `,
  [organizationFields],
);

export const organizationByNameQuery = graphql(
  `
    query OrganizationByName($name: String!) {
      organizationByName(name: $name) {
        ...OrganizationFields
      }
    }
  `,
  [organizationFields],
);

export const commitPersonMutation = graphql(`
  mutation CommitPerson(
    $person: PersonInput!
    $erase: Boolean!
    $reliesOn: [VersionInput!]!
    $audit: [AuditEntryInput!]!
  ) {
    commitPerson(person: $person, erase: $erase, reliesOn: $reliesOn, audit: $audit)
  }
`);

export const saveOrganizationMutation = graphql(`
  mutation SaveOrganization($organization: OrganizationInput!) {
    saveOrganization(organization: $organization)
  }
`);
