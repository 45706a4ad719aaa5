import { z } from 'zod';
import { storedAs } from '../shared/stored';
import type { Claims } from './claims';
import type { Session, Tokens } from './session';

const text = z.string();

const storedClaims = storedAs<Claims>({
  subject: text,
  email: text,
  isEmailVerified: z.boolean(),
  firstName: text,
  lastName: text,
  roles: z.array(text),
  isEmployee: z.boolean(),
});

/** A maintainer's own provider gets back whatever more it put among them. */
const storedTokens: z.ZodType<Tokens> = z.looseObject({
  accessToken: text,
  idToken: text,
  refreshToken: text.optional(),
  tokenExpiry: z.number(),
});

export const storedSession = storedAs<Session>({
  claims: storedClaims,
  tokens: storedTokens,
  loginId: text,
  authenticatedAt: z.number().optional(),
  replaced: z.array(storedTokens).optional(),
});
