import { data } from 'react-router';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import type { WithStatus } from '~/ui/kit/reply';
import { typedPlateIn } from './reader.server';

export interface PaperReply {
  readonly failure?: FormFailure;
  readonly dueOn?: string;
}

/** For the machine of a code, or else for the type plate in the address. */
export async function askForPaper(
  args: PageArguments,
  code?: string,
  posted?: FormValues,
): Promise<WithStatus<PaperReply>> {
  const { services, visitor } = scopeOf(args.context);
  const plate = code === undefined ? typedPlateIn(args.url) : await services.plates.behind(code);
  if (!plate?.model || !plate.serialNumber) throw await notFound(args);
  const values = posted ?? (await readForm(args.request));
  const outcome = await services.paperRequests.ask(visitor.address, plate, values);
  if (outcome.ok) return data({ dueOn: outcome.value.dueOn });
  return outcome.error === 'tooOften'
    ? data({ failure: { message: 'form.tooManyAttempts', values } }, refusedWith('tooOften'))
    : data({ failure: { errors: outcome.error, values } }, refusedWith('faulty'));
}
