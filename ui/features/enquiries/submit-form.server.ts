import { SUBSCRIBE_FORM } from '~/domain/enquiries/addresses';
import type { Refusal } from '~/domain/enquiries/submission';
import { messageOf } from '~/domain/shared/faults';
import { ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { notFound, pageCheck, type PageArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import type { FormFailure } from '~/ui/kit/form-state';
import { withPostedForm, type PostedForm } from './posted-form.server';
import { faultMessageOf } from './send-form';

interface RefusedForm {
  readonly status: number;
  readonly failure: FormFailure;
}

export interface Submitted extends PostedForm {
  /** Absent when the form was taken. */
  readonly refused?: RefusedForm;
}

/** The routes leave room for a site's slug, which any other segment would fill as well. */
export const atSiteRoot = pageCheck((_params, context) => scopeOf(context).visit.segments[0] === ENQUIRY_SEGMENT);

export async function submitForm(form: string, args: PageArguments): Promise<Submitted> {
  const scope = scopeOf(args.context);
  const declared = form === SUBSCRIBE_FORM ? [] : (await scope.services.forms.all()).get(form)?.fields;
  if (!declared) throw await notFound(args);
  return withPostedForm(args.request, declared, async (posted) => ({
    ...posted,
    refused: await take(form, posted, scope),
  }));
}

/** Even a fault is answered, so that what was typed is kept. */
async function take(form: string, posted: PostedForm, scope: RequestScope): Promise<RefusedForm | undefined> {
  const { services, visit, visitor } = scope;
  const submission = { ...posted, visit, visitor };
  try {
    const outcome = await (form === SUBSCRIBE_FORM
      ? services.subscriptions.request(submission)
      : services.enquiries.submit(form, submission));
    return outcome.ok ? undefined : { ...refusedWith(outcome.error.kind), failure: failureOf(outcome.error) };
  } catch (fault) {
    services.logger.error('A form could not be stored', { form, cause: messageOf(fault) });
    return { ...refusedWith('unavailable'), failure: { message: faultMessageOf(form) } };
  }
}

function failureOf(refusal: Refusal): FormFailure {
  switch (refusal.kind) {
    case 'faulty':
      return { errors: refusal.errors, worded: refusal.worded };
    case 'notFound':
      return { message: 'form.failed' };
    case 'too-many-attempts':
      return { message: 'form.tooManyAttempts' };
    case 'unknown-file':
      return { message: 'enquiries.whitepaper.unavailable' };
  }
}
