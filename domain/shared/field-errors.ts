import type { ZodError } from 'zod';

/** The first complaint about each field, as a key into the texts. A form's schema gives such keys as its messages. */
export type FieldErrors = Readonly<Record<string, string>>;

export function fieldErrorsOf(error: ZodError): FieldErrors {
  const errors: Record<string, string> = {};
  for (const { path, message } of error.issues) errors[path.join('.')] ??= message;
  return errors;
}
