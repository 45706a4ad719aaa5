import type { StaffStore } from '~/domain/staff/member';
import { DEMO_ACCOUNTS } from './demo-accounts';
import type { Dependencies } from './dependencies';

const SEEDED = 'demo-staff';

/** Only at the first start, so that a changed or removed member stays so. */
export async function seedDemoStaff({
  staffStore,
  installationFacts,
}: Pick<Dependencies, 'installationFacts'> & { readonly staffStore: StaffStore }): Promise<void> {
  if (await installationFacts.read(SEEDED)) return;
  for (const { staff, subject, email, firstName, lastName } of DEMO_ACCOUNTS) {
    const member = {
      id: subject,
      version: 0,
      subject,
      email,
      name: `${firstName} ${lastName}`,
      siteIds: [],
      languages: [],
    };
    if (staff) await staffStore.save({ ...member, ...staff, language: 'en' });
  }
  await installationFacts.settle(SEEDED, 'seeded');
}
