import { data } from 'react-router';
import { refusedWith } from './refusal-statuses';

export const notAForm = (): unknown => data('The request is not a form.', refusedWith('faulty'));

/** With its files and repeated fields. A body that is no form gets 400, where `formData()` alone would make it a 500. */
export function readFormData(request: Request): Promise<FormData> {
  return request.formData().catch(() => Promise.reject(notAForm()));
}

/** Those of a repeated field that are not empty. */
export function textsOf(form: FormData, name: string): string[] {
  return form.getAll(name).filter((value): value is string => typeof value === 'string' && value !== '');
}

/** A posted form's text fields. */
export async function readFields(request: Request): Promise<URLSearchParams> {
  const form = await readFormData(request);
  return new URLSearchParams([...form].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** The same, where no field comes twice. */
export async function readForm(request: Request): Promise<Record<string, string>> {
  return Object.fromEntries(await readFields(request));
}

/** A posted JSON body, for a schema to judge. Nothing if it is no JSON. */
export async function readJson(request: Request): Promise<unknown> {
  return request.json().catch(() => undefined);
}
