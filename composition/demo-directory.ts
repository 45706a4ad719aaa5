import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { USER_TYPES } from '~/domain/directory/access';
import type { AuditEvent } from '~/domain/directory/audit';
import { changeOf } from '~/domain/directory/decision';
import type { Directory } from '~/domain/directory/directory-port';
import { INVITATION_LIFETIME_MS, MEMBER_ROLES, newPerson, STANDINGS, type Membership } from '~/domain/directory/person';
import { DAY, timestamp, type Clock } from '~/domain/shared/clock';
import { LANGUAGES } from '~/domain/shared/language';
import type { Transactions } from '~/domain/shared/transactions';
import { DEMO_DIRECTORY } from './package-paths';

const applications = z.array(z.string()).default([]);

const demoPerson = z.object({
  id: z.string(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  language: z.enum(LANGUAGES).default('en'),
  telephone: z.string().default(''),
  standing: z.enum(STANDINGS).default('customer'),
  organization: z.string(),
  role: z.enum(MEMBER_ROLES).default('member'),
  granted: applications,
  requested: applications,
  /** By application. */
  userTypes: z.record(z.string(), z.enum(USER_TYPES)).default({}),
  invitedDaysAgo: z.number().optional(),
});

const demoFile = z.object({
  organizations: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      city: z.string(),
      country: z.string(),
      subRegion: z.string(),
      applications,
    }),
  ),
  people: z.array(demoPerson),
});

type DemoPerson = z.output<typeof demoPerson>;

const ageInDays = ({ invitedDaysAgo = 90 }: DemoPerson): number => invitedDaysAgo;

interface Ports {
  readonly directory: Directory;
  readonly transactions: Transactions;
  readonly clock: Clock;
}

/** Fills an empty directory. Dates count back from now, so that the demo's invitations never go stale in the file. */
export async function seedDemoDirectory({ directory, transactions, clock }: Ports): Promise<void> {
  if ((await directory.organizations.within('all')).length > 0) return;
  const demo = demoFile.parse(parse(await readFile(join(DEMO_DIRECTORY, 'people.yaml'), 'utf8')));

  await transactions.atomically(async () => {
    for (const organization of demo.organizations) await directory.organizations.save({ ...organization, version: 0 });
    for (const entry of demo.people.toSorted((a, b) => ageInDays(b) - ageInDays(a))) {
      const { id, standing, organization: organizationId, role, granted, invitedDaysAgo } = entry;
      const subject = invitedDaysAgo === undefined ? id : undefined;
      const blank = newPerson(entry);
      const contact = { ...blank.contact, telephone: entry.telephone };
      const person = { ...blank, contact, subject, standing, memberships: [membershipOf(entry, clock)] };
      const events: AuditEvent[] = [
        { action: 'invite', organizationId, detail: role },
        ...granted.map((application): AuditEvent => ({ action: 'grant', organizationId, application })),
      ];
      if (subject) events.push({ action: 'join', organizationId });
      await directory.people.commit(changeOf({ person, events }, '', timestamp(clock, -ageInDays(entry) * DAY)));
    }
  });
}

function membershipOf(entry: DemoPerson, clock: Clock): Membership {
  const { id, firstName, lastName, language, invitedDaysAgo } = entry;
  const expiresAt =
    invitedDaysAgo === undefined ? undefined : timestamp(clock, INVITATION_LIFETIME_MS - invitedDaysAgo * DAY);
  const status = expiresAt ? 'invited' : 'active';
  return {
    organizationId: entry.organization,
    role: entry.role,
    invitation: expiresAt ? { key: id, firstName, lastName, language, expiresAt } : undefined,
    access: [
      ...entry.granted.map((application) => ({ application, status, userType: entry.userTypes[application] }) as const),
      ...entry.requested.map(
        (application) => ({ application, status: 'pending', requestedAt: timestamp(clock, -2 * DAY) }) as const,
      ),
    ],
  };
}
