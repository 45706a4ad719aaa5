import { BETWEEN_VALUES, SEND_SEGMENT } from '~/domain/enquiries/addresses';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import type { TextKey } from '~/domain/shared/texts';
import type { FormFailure } from '~/ui/kit/form-state';

const TOO_LARGE = 413;
const TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 600_000;

export function faultMessageOf(form: string): TextKey {
  return form === 'oss' ? 'enquiries.oss.failed' : 'form.failed';
}

export function takesFiles({ fields }: ShownForm): boolean {
  return fields.some(({ type }) => type === 'file');
}

/** Without files. Several values of one name become one. */
export function joinedValues(entries: Iterable<readonly [string, unknown]>): Record<string, string> {
  const values = new Map<string, string>();
  for (const [name, value] of entries) {
    if (typeof value === 'string')
      values.set(name, values.has(name) ? values.get(name) + BETWEEN_VALUES + value : value);
  }
  return Object.fromEntries(values);
}

export function valuesOf(element: HTMLFormElement): Record<string, string> {
  return joinedValues(new FormData(element));
}

function complaintsOfSize({ fields }: ShownForm, data: FormData): [name: string, complaint: string][] {
  return fields.flatMap(({ name, files }): [string, string][] => {
    const size = data.getAll(name).reduce((sum, one) => sum + (typeof one === 'string' ? 0 : one.size), 0);
    return files && size > files.largestBytes ? [[name, files.tooLarge]] : [];
  });
}

/**
 * Resolves with why the form was not taken, if it was not. It goes past the router, whose answer to a lost
 * connection is the error page, in place of all that was typed.
 */
export async function sendForm(
  form: ShownForm,
  path: string,
  element: HTMLFormElement,
): Promise<FormFailure | undefined> {
  const data = new FormData(element);
  const tooLarge = complaintsOfSize(form, data);
  if (tooLarge.length > 0) return { worded: Object.fromEntries(tooLarge) };

  const response = await fetch(`${path}/${SEND_SEGMENT}`, {
    method: 'POST',
    body: takesFiles(form) ? data : new URLSearchParams(joinedValues(data)),
    signal: AbortSignal.timeout(takesFiles(form) ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response) return { message: 'form.offline' };
  if (response.status === TOO_LARGE) return { message: 'enquiries.tooLarge' };

  // A proxy or a hotel's network may answer in our place, and not in JSON.
  const answer = (await response.json().catch(() => undefined)) as { failure?: FormFailure } | undefined;
  if (!answer) return { message: 'form.failed' };
  return response.ok ? undefined : (answer.failure ?? { message: faultMessageOf(form.name) });
}
