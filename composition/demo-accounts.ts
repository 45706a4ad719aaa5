import { STAFF_AREAS, type StaffRights } from '~/domain/staff/member';
import type { Dependencies } from './dependencies';

export const DEMO_PASSWORD = 'Demo-Pass-2026';

export interface DemoAccount {
  readonly subject: string;
  readonly email: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly purpose: string;
  readonly staff?: Pick<StaffRights, 'role' | 'areas'>;
}

/** Invented people. They can sign in only in demo mode. */
export const DEMO_ACCOUNTS: readonly DemoAccount[] = [
  {
    subject: 'demo-customer',
    email: 'customer@example.com',
    firstName: 'Nora',
    lastName: 'Brandt',
    purpose: 'a customer with machines and tickets',
  },
  {
    subject: 'demo-admin',
    email: 'admin@example.com',
    firstName: 'Jonas',
    lastName: 'Keller',
    purpose: "that customer's administrator",
  },
  {
    subject: 'demo-other',
    email: 'other@example.org',
    firstName: 'Petra',
    lastName: 'Novak',
    purpose: 'a customer of another organization',
  },
  {
    subject: 'demo-new',
    email: 'new@example.org',
    firstName: 'Tomas',
    lastName: 'Horak',
    purpose: 'a newcomer without roles',
  },
  {
    subject: 'demo-employee',
    email: 'employee@example.net',
    firstName: 'Lea',
    lastName: 'Amstutz',
    purpose: 'an employee',
  },
  {
    subject: 'demo-writer',
    email: 'writer@example.net',
    firstName: 'Mara',
    lastName: 'Lindt',
    purpose: 'writes pages',
    staff: { role: 'writer', areas: [] },
  },
  {
    subject: 'demo-publisher',
    email: 'publisher@example.net',
    firstName: 'Elias',
    lastName: 'Roth',
    purpose: 'publishes, and runs products, leads and machines',
    staff: { role: 'publisher', areas: STAFF_AREAS },
  },
  {
    subject: 'demo-owner',
    email: 'owner@example.net',
    firstName: 'Ines',
    lastName: 'Vogt',
    purpose: 'administers the staff',
    staff: { role: 'administrator', areas: [] },
  },
];

/** A fact each, because an installation may have the first without the second. */
const GROUPS = {
  'demo-accounts': DEMO_ACCOUNTS.filter(({ staff }) => !staff),
  'demo-staff-accounts': DEMO_ACCOUNTS.filter(({ staff }) => staff),
};

/** Only at the first start, so that a changed or deleted account stays so. */
export async function seedDemoAccounts(
  ports: Pick<Dependencies, 'accountStore' | 'passwordHasher' | 'installationFacts'>,
): Promise<void> {
  let passwordHash: string | undefined;
  for (const [fact, accounts] of Object.entries(GROUPS)) {
    if (await ports.installationFacts.read(fact)) continue;
    passwordHash ??= await ports.passwordHasher.hash(DEMO_PASSWORD);
    for (const account of accounts) await ports.accountStore.add({ ...account, passwordHash });
    await ports.installationFacts.settle(fact, 'seeded');
  }
}
