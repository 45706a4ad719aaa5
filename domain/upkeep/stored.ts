import { z } from 'zod';
import type { Coverage } from '~/domain/machines/serials';
import { storedSerials } from '~/domain/machines/stored';
import { storedAs, storedByLanguage } from '~/domain/shared/stored';
import { BULLETIN_KINDS, type Bulletin, type Wording } from './bulletin';
import type { MaintenanceEntry, MaintenancePlan } from './maintenance';

const text = z.string();
const names = storedByLanguage(text);

export const storedBulletin = storedAs<Bulletin>({
  id: text,
  version: z.number(),
  kind: z.enum(BULLETIN_KINDS),
  wordings: storedByLanguage(storedAs<Wording>({ title: text, text })),
  targets: z.array(storedAs<Coverage>({ model: text, serials: storedSerials })),
  createdAt: text,
  sentAt: text.optional(),
});

export const storedPlan = storedAs<MaintenancePlan>({
  id: text,
  model: text,
  names,
  months: z.number(),
  createdOn: text,
});

export const storedEntry = storedAs<MaintenanceEntry>({
  id: text,
  code: text,
  organizationId: text,
  planId: text,
  names,
  doneOn: text,
  note: text,
  personId: text.optional(),
});
