import { z } from 'zod';
import { storedAs, storedLanguage } from '~/domain/shared/stored';
import { RECORDED_STATUSES, USER_TYPES, type AccessRecord } from './access';
import type { Contact } from './address-book';
import { AUDIT_ACTIONS, type AuditEntry } from './audit';
import type { OrganizationDetails } from './organization';
import { MEMBER_ROLES, STANDINGS, type ContactDetails, type Invitation, type Membership, type Person } from './person';
import type { HandoverRecord } from './ticket-handover';

const text = z.string();

const application = text;
const name = { firstName: text, lastName: text };
const contact = storedAs<Contact>({ id: text, name: text, email: text, language: storedLanguage });

const membership = storedAs<Membership>({
  organizationId: text,
  role: z.enum(MEMBER_ROLES),
  invitation: storedAs<Invitation>({ ...name, key: text, language: storedLanguage, expiresAt: text }).optional(),
  access: z.array(
    storedAs<AccessRecord>({
      application,
      status: z.enum(RECORDED_STATUSES),
      userType: z.enum(USER_TYPES).optional(),
      requestedAt: text.optional(),
    }),
  ),
});

export const storedPerson = storedAs<Person>({
  ...name,
  id: text,
  version: z.number(),
  subject: text.optional(),
  email: text,
  language: storedLanguage,
  contact: storedAs<ContactDetails>({
    company: text,
    telephone: text,
    address: text,
    postalCode: text,
    city: text,
    country: text,
  }),
  standing: z.enum(STANDINGS),
  memberships: z.array(membership),
  lapsed: z.array(application),
});

export const storedOrganization = storedAs<OrganizationDetails>({
  name: text,
  city: text,
  country: text,
  subRegion: text,
  applications: z.array(application),
});

export const storedAuditEntry = storedAs<AuditEntry>({
  action: z.enum(AUDIT_ACTIONS),
  organizationId: text.optional(),
  application: application.optional(),
  detail: text.optional(),
  at: text,
  personId: text,
  personEmail: text,
  actorEmail: text,
});

export const storedHandover = storedAs<HandoverRecord>({
  at: text,
  organizationId: text,
  leaver: contact,
  colleague: contact,
  actorEmail: text,
  tickets: z.number(),
});
