import { z } from 'zod';
import { isEmailAddress, typedEmail } from '~/domain/shared/email-address';
import { LANGUAGES } from '~/domain/shared/language';
import { storedAs, storedLanguage } from '~/domain/shared/stored';
import { textKey } from '~/domain/shared/texts';
import { tidyLine } from '~/domain/shared/typed-text';
import { STAFF_AREAS, STAFF_ROLES, type StaffMember } from './member';

const LONGEST_NAME = 100;
const nameError = { error: textKey('staff.members.errors.name') };
const emailError = { error: textKey('staff.members.errors.email') };

/** What an administrator says of a member of staff. */
export const staffDetails = z.object({
  name: z.string(nameError).transform(tidyLine).pipe(z.string().min(1, nameError).max(LONGEST_NAME, nameError)),
  email: z.string(emailError).transform(typedEmail).refine(isEmailAddress, emailError),
  language: z.enum(LANGUAGES),
  role: z.enum(STAFF_ROLES, { error: textKey('staff.members.errors.role') }),
  areas: z.array(z.enum(STAFF_AREAS)).default([]),
  siteIds: z.array(z.string()).default([]),
  languages: z.array(z.enum(LANGUAGES)).default([]),
});

export type StaffDetails = z.output<typeof staffDetails>;

export const storedMember = storedAs<StaffMember>({
  id: z.string(),
  version: z.number(),
  name: z.string(),
  email: z.string(),
  language: storedLanguage,
  role: z.enum(STAFF_ROLES),
  areas: z.array(z.enum(STAFF_AREAS)),
  siteIds: z.array(z.string()),
  languages: z.array(storedLanguage),
  subject: z.string().optional(),
  invitation: z.object({ key: z.string(), expiresAt: z.string() }).optional(),
});
