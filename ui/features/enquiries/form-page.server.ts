import { data, redirect } from 'react-router';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import { sourcePath } from '~/domain/enquiries/submission';
import { pathAt } from '~/domain/sites/addresses/address';
import type { PageFrame } from '~/ui/frame/page-frame';
import { notFound, type PageArguments, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { loadForm } from './load-form.server';
import { submitForm } from './submit-form.server';

export interface FormPage {
  readonly frame: PageFrame;
  readonly form: ShownForm;
  readonly defaults: FormValues;
  readonly backTo: string;
  readonly isSent: boolean;
  /** The visitor came by a whitepaper's link that has run out. */
  readonly isLinkExpired: boolean;
}

export type FormPageAnswer = Response | ReturnType<typeof data<FormFailure>>;

export async function loadFormPage(name: string, args: RequestArguments): Promise<FormPage> {
  const scope = scopeOf(args.context);
  const form = await loadForm(name, scope);
  if (!form) throw await notFound(args);
  const { searchParams } = args.url;
  const from = sourcePath(searchParams.get('from')) ?? pathAt(scope.visit);
  // A link may fill in any answer but a consent, which the sender must give themselves.
  const names = ['file', ...form.fields.filter(({ type }) => type !== 'consent').map((field) => field.name)];
  const given = [...searchParams].filter(([field]) => names.includes(field));
  return {
    frame: { title: form.title, breadcrumbs: [{ text: form.title }], hideSideButtons: true },
    form,
    defaults: { subject: '', ...Object.fromEntries(given), from },
    backTo: from,
    isSent: searchParams.has('sent'),
    isLinkExpired: searchParams.has('expired'),
  };
}

/** A post without JavaScript. It ends in a redirect, so that reloading sends nothing again. */
export async function submitFormPage(name: string, args: PageArguments): Promise<FormPageAnswer> {
  const { fields: values, files, refused } = await submitForm(name, args);
  if (!refused) {
    const from = sourcePath(values['from']);
    const query = new URLSearchParams({ sent: 'true', ...(from && { from }) });
    return redirect(`${args.url.pathname}?${query.toString()}`, 303);
  }

  // No page can put a file back into its field, and one that is optional would be missed by nobody.
  const { t } = scopeOf(args.context);
  const worded: Record<string, string> = { ...refused.failure.worded };
  for (const { field } of files) {
    const names = files.filter((file) => file.field === field).map((file) => file.name);
    worded[field] ??= t('enquiries.errors.chooseAgain', { names: names.join(', ') });
  }
  return data({ ...refused.failure, worded, values }, { status: refused.status });
}
