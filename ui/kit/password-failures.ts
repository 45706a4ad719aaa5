import { textKey } from '~/domain/shared/texts';
import type { FormFailure } from './form-state';

/** Why a shared password was not taken, for a page and for the editor area alike. */
export const PASSWORD_FAILURES = {
  empty: { errors: { password: textKey('protection.empty') } },
  wrong: { errors: { password: textKey('protection.wrong') } },
  'too-many-attempts': { message: 'form.tooManyAttempts' },
  unavailable: { message: 'form.failed' },
} as const satisfies Record<string, FormFailure>;
