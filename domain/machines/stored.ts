import { z } from 'zod';
import { storedAs } from '~/domain/shared/stored';
import type { FormerOwner, Machine } from './machine';
import type { SerialRange } from './serials';

const text = z.string();

export const storedMachine = storedAs<Machine>({
  code: text,
  serialNumber: text,
  model: text,
  organizationId: text,
  name: text,
  location: text,
  softwareVersion: text,
  installedOn: text.optional(),
  warrantyUntil: text.optional(),
  formerOwners: z.array(storedAs<FormerOwner>({ organizationId: text, name: text, location: text })).optional(),
});

export const storedSerials = z.array(storedAs<SerialRange>({ from: text, to: text.optional() }));
