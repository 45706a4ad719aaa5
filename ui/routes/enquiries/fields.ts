import { loadForm } from '~/ui/features/enquiries/load-form.server';
import { atSiteRoot } from '~/ui/features/enquiries/submit-form.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import type { Route } from './+types/fields';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const form = await loadForm(params.form, scopeOf(context));
  return form ? Response.json(form) : new Response('Form not found', refusedWith('notFound'));
}
