import { data } from 'react-router';
import type { ZodError } from 'zod';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { RequestScope } from '~/ui/http/request.server';
import type { Answer, Reply } from './reply';

export function done(text: string, isWarning?: boolean): Answer {
  return data<Reply>({ notice: { text, isWarning } });
}

export function invalid(error: ZodError): Answer {
  return data<Reply>({ errors: fieldErrorsOf(error) }, refusedWith('invalid'));
}

/** A directory that is down is reported in the dialog, where the error page would throw away what was typed. */
export async function unlessUnavailable(
  title: string,
  t: RequestScope['t'],
  act: () => Promise<Answer>,
): Promise<Answer> {
  try {
    return await act();
  } catch (fault) {
    if (!(fault instanceof ServiceUnavailable)) throw fault;
    const problem = { title, reason: t('form.failed'), technicalDetails: `${fault.service}: ${fault.message}` };
    return data<Reply>({ problem }, refusedWith('unavailable'));
  }
}
