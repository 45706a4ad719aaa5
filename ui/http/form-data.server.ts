import { data } from 'react-router';

/** A posted form's text fields. A body that is no form gets 400, where `formData()` alone would make it a 500. */
export async function readFields(request: Request): Promise<URLSearchParams> {
  const form = await request.formData().catch(() => {
    throw data('The request is not a form.', { status: 400 });
  });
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
