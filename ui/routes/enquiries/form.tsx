import type { ReactNode } from 'react';
import {
  loadFormPage,
  submitFormPage,
  type FormPage,
  type FormPageAnswer,
} from '~/ui/features/enquiries/form-page.server';
import { FormScreen } from '~/ui/features/enquiries/form-screen';
import { atSiteRoot, formNamed } from '~/ui/features/enquiries/submit-form.server';
import type { Route } from './+types/form';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export async function loader(args: Route.LoaderArgs): Promise<FormPage> {
  return loadFormPage(await formNamed(args.params.form, args), args);
}

export async function action(args: Route.ActionArgs): Promise<FormPageAnswer> {
  return submitFormPage(await formNamed(args.params.form, args), args);
}

export default function FormRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <FormScreen page={loaderData} failure={actionData} />;
}
