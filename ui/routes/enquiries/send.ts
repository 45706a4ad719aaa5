import { atSiteRoot, submitForm } from '~/ui/features/enquiries/submit-form.server';
import type { Route } from './+types/send';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export function loader(): Response {
  return new Response('Post a form to this address.', { status: 405, headers: { Allow: 'POST' } });
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { refused } = await submitForm(args.params.form, args);
  return Response.json({ failure: refused?.failure }, { status: refused?.status });
}
