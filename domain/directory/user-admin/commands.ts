import { z } from 'zod';
import { isEmailAddress, typedEmail } from '~/domain/shared/email-address';
import { LANGUAGES } from '~/domain/shared/language';
import { textKey } from '~/domain/shared/texts';
import { tidyLine } from '~/domain/shared/typed-text';
import { ADMINISTRATOR_ACTIONS, USER_TYPES } from '../access';
import { MEMBER_ROLES, STANDINGS } from '../person';

export const LONGEST_NAME = 100;

const SELECT = { error: textKey('userAdmin.errors.select') };

export const line = (missing?: string): z.ZodType<string> =>
  z
    .string({ error: missing })
    .max(LONGEST_NAME, { error: textKey('form.tooLong') })
    .transform(tidyLine)
    .refine((text) => missing === undefined || text !== '', { error: missing });

export const nameFields = {
  firstName: line(textKey('userAdmin.errors.firstName')),
  lastName: line(textKey('userAdmin.errors.lastName')),
};

export const emailField = z
  .string({ error: textKey('userAdmin.errors.email') })
  .transform(typedEmail)
  .refine(isEmailAddress, { error: textKey('userAdmin.errors.email') });

const application = z.string(SELECT).min(1, SELECT);

export const applicationsField = z.array(application).transform((chosen) => [...new Set(chosen)]);

const organizationId = z.string(SELECT).min(1, SELECT);
const role = z.enum(MEMBER_ROLES, SELECT);
const userType = z.enum(USER_TYPES, SELECT).optional();
const colleagueId = z.string().optional();

const offer = z.object({ organizationId: z.string().default(''), role, applications: applicationsField, userType });

function needOrganization(given: z.output<typeof offer>, context: z.RefinementCtx): void {
  if (given.organizationId !== '') return;
  const message =
    given.applications.length > 0 ? textKey('userAdmin.errors.organizationForApplications') : SELECT.error;
  context.addIssue({ code: 'custom', path: ['organizationId'], message });
}

/** What an administrator can do to a user whom they see. */
export const commandSchema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.enum(ADMINISTRATOR_ACTIONS),
    organizationId,
    application,
    userType,
  }),
  offer.extend({ intent: z.literal('addOrganization') }).superRefine(needOrganization),
  z.object({ intent: z.enum(['resend', 'renew']), organizationId }),
  z.object({ intent: z.literal('setRole'), organizationId, role }),
  z.object({ intent: z.literal('setStanding'), standing: z.enum(STANDINGS, SELECT) }),
  z.object({ intent: z.literal('removeOrganization'), organizationId, colleagueId }),
  z.object({ intent: z.literal('delete'), colleagueId }),
]);

export const invitationSchema = z
  .object({
    email: emailField,
    ...nameFields,
    language: z.enum(LANGUAGES, SELECT),
    ...offer.shape,
    /** The administrator has been told that the user exists, and invites them all the same. */
    evenIfKnown: z.stringbool().default(false),
  })
  .superRefine(needOrganization, { when: ({ issues }) => issues.every(({ path }) => path?.[0] !== 'applications') });

export type Command = z.output<typeof commandSchema>;
export type Intent = Command['intent'];
export type Offer = z.output<typeof offer>;
export type NewInvitation = z.output<typeof invitationSchema>;
