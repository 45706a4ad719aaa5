import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { DAY, timestamp } from '~/domain/shared/clock';
import { storedBulletin, storedEntry, storedPlan } from '~/domain/upkeep/stored';
import type { Dependencies } from './dependencies';
import { DEMO_DIRECTORY } from './package-paths';

const FACT = 'demo-upkeep';

const dated = z.array(z.looseObject({ daysAgo: z.number() }));
const demoFile = z.object({ bulletins: dated, plans: dated, log: dated });

/** Once, and without mail. Dates count back from now, so that they never go stale in the file. */
export async function seedDemoUpkeep({
  bulletinStore,
  maintenanceStore,
  installationFacts,
  clock,
}: Pick<Dependencies, 'bulletinStore' | 'maintenanceStore' | 'installationFacts' | 'clock'>): Promise<void> {
  if (await installationFacts.read(FACT)) return;
  await installationFacts.settle(FACT, 'seeded');
  const demo = demoFile.parse(parse(await readFile(join(DEMO_DIRECTORY, 'upkeep.yaml'), 'utf8')));
  const instantOf = ({ daysAgo }: { readonly daysAgo: number }): string => timestamp(clock, -daysAgo * DAY);

  for (const one of demo.bulletins)
    await bulletinStore.save(
      storedBulletin.parse({ ...one, version: 1, createdAt: instantOf(one), sentAt: instantOf(one) }),
    );
  for (const one of demo.plans)
    await maintenanceStore.savePlan(storedPlan.parse({ ...one, createdOn: instantOf(one).slice(0, 10) }));
  for (const one of demo.log)
    await maintenanceStore.add(storedEntry.parse({ ...one, doneOn: instantOf(one).slice(0, 10) }));
}
