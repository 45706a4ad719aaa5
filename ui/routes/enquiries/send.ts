import { atSiteRoot, formNamed, submitForm } from '~/ui/features/enquiries/submit-form.server';
import { readForm } from '~/ui/http/form-data.server';
import type { Route } from './+types/send';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export function loader(): Response {
  return new Response('Post a form to this address.', { status: 405, headers: { Allow: 'POST' } });
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const form = await formNamed(args.params.form, args);
  const refused = await submitForm(form, await readForm(args.request), args.context);
  return Response.json({ failure: refused?.failure }, { status: refused?.status });
}
