import { z } from 'zod';
import { USER_TYPES } from '~/domain/directory/access';
import { storedAs, storedByLanguage } from '~/domain/shared/stored';
import type { Software, SoftwareFile, SoftwareRelease } from './software';

const text = z.string();

const file = storedAs<SoftwareFile>({ name: text, platform: text.optional(), size: z.number(), sha256: text });
const release = storedAs<SoftwareRelease>({
  version: text,
  date: text,
  notes: storedByLanguage(z.array(text)),
  files: z.array(file),
});

export const storedSoftware = storedAs<Software>({
  id: text,
  name: text,
  description: storedByLanguage(text),
  userTypes: z.array(z.enum(USER_TYPES)),
  releases: z.array(release),
});
