import type { ReactNode } from 'react';
import {
  loadFormPage,
  submitFormPage,
  type FormPage,
  type FormPageAnswer,
} from '~/ui/features/enquiries/form-page.server';
import { FormScreen } from '~/ui/features/enquiries/form-screen';
import { atSiteRoot } from '~/ui/features/enquiries/submit-form.server';
import type { Route } from './+types/form';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export async function loader(args: Route.LoaderArgs): Promise<FormPage> {
  return loadFormPage(args.params.form, args);
}

export async function action(args: Route.ActionArgs): Promise<FormPageAnswer> {
  return submitFormPage(args.params.form, args);
}

export default function FormRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <FormScreen page={loaderData} failure={actionData} />;
}
