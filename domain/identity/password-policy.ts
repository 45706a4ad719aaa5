import { normalizeEmail } from '../shared/email-address';
import type { PolicyViolation } from './policy';

export const SHORTEST_PASSWORD = 12;
const LONGEST_PASSWORD = 128;
const FEWEST_DIFFERENT_CHARACTERS = 5;

/** Length does more for a password than rules about its characters (NIST SP 800-63B). */
export function passwordViolations(password: string, email: string): PolicyViolation[] {
  const characters = Array.from(password.normalize('NFKC'));
  if (characters.length < SHORTEST_PASSWORD) return [{ requirement: 'MIN_LENGTH', value: SHORTEST_PASSWORD }];
  if (characters.length > LONGEST_PASSWORD) return [{ requirement: 'MAX_LENGTH', value: LONGEST_PASSWORD }];
  if (new Set(characters).size < FEWEST_DIFFERENT_CHARACTERS) return [{ requirement: 'CANNOT_CONTAIN_DUPLICATES' }];
  return password.toLowerCase().includes(normalizeEmail(email)) ? [{ requirement: 'CANNOT_CONTAIN_OTHERS' }] : [];
}
