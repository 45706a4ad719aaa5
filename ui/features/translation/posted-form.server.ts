import { data } from 'react-router';
import type { RequestArguments } from '~/ui/http/refusals.server';

export interface PostArguments extends RequestArguments {
  readonly request: Request;
}

/** With its files and repeated fields. A body that is no form gets 400. */
export function postedForm({ request }: PostArguments): Promise<FormData> {
  return request.formData().catch(() => {
    throw data('The request is not a form.', { status: 400 });
  });
}

export function textsOf(form: FormData, name: string): string[] {
  return form.getAll(name).filter((value): value is string => typeof value === 'string' && value !== '');
}
