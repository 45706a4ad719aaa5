import type { Dependencies } from './dependencies';

export const DEMO_PASSWORD = 'Demo-Pass-2026';

export interface DemoAccount {
  readonly subject: string;
  readonly email: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly purpose: string;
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
];

const SEEDED = 'demo-accounts';

/** Only at the first start, so that a changed or deleted account stays so. */
export async function seedDemoAccounts(
  ports: Pick<Dependencies, 'accountStore' | 'passwordHasher' | 'installationFacts'>,
): Promise<void> {
  if (await ports.installationFacts.read(SEEDED)) return;
  const passwordHash = await ports.passwordHasher.hash(DEMO_PASSWORD);
  for (const account of DEMO_ACCOUNTS) await ports.accountStore.add({ ...account, passwordHash });
  await ports.installationFacts.settle(SEEDED, 'seeded');
}
