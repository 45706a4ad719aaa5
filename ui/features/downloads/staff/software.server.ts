import { z } from 'zod';
import type { KeptSoftware, SoftwareChange } from '~/domain/downloads/download-office';
import { platformField, releaseForm, softwareForm } from '~/domain/downloads/software-form';
import { timestamp } from '~/domain/shared/clock';
import { fail } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { readFields } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done, invalid } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import {
  faultyFields,
  languageOptionsOf,
  localizedIn,
  usualRefusal,
  type LanguageOption,
} from '~/ui/staff/office.server';

export interface SoftwarePage {
  readonly software: readonly KeptSoftware[];
  readonly languages: readonly LanguageOption[];
  readonly today: string;
  readonly isReadOnly: boolean;
}

export async function loadSoftware({ context }: RequestArguments): Promise<SoftwarePage> {
  const scope = scopeOf(context);
  const { downloadOffice, clock } = scope.services;
  return {
    software: orRefuse(await downloadOffice.list(scope.actor)),
    languages: languageOptionsOf(scope),
    today: timestamp(clock).slice(0, 10),
    isReadOnly: downloadOffice.isReadOnly,
  };
}

function changeIn(sent: URLSearchParams): z.ZodSafeParseResult<SoftwareChange> {
  const fields = Object.fromEntries(sent);
  const { intent, version, fileName = '', was } = fields;
  switch (intent) {
    case 'release':
      return releaseForm
        .transform((details) => ({ intent, was, details }))
        .safeParse({ ...fields, notes: localizedIn(fields, 'notes') });
    case 'platform':
      return z
        .object({ platform: platformField })
        .transform(({ platform }) => ({ intent, version: version ?? '', fileName, platform }))
        .safeParse(fields);
    case 'remove':
      return { success: true, data: { intent, version, fileName: fileName || undefined } };
    default:
      return softwareForm
        .transform((details) => ({ intent: 'save' as const, details }))
        .safeParse({ ...fields, description: localizedIn(fields, 'description'), userTypes: sent.getAll('userTypes') });
  }
}

export async function changeSoftware({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const fields = await readFields(request);
  const change = changeIn(fields);
  if (!change.success) return invalid(change.error);
  const id = fields.get('id');
  const outcome = await scope.services.downloadOffice.change(
    scope.actor,
    change.data,
    id ? { id, seen: fields.get('seen') ?? '' } : undefined,
  );
  if (outcome.ok) return done(scope.t('staff.office.saved'));
  const { error } = outcome;
  return error === 'versionTaken'
    ? faultyFields({ version: textKey('staff.downloads.errors.versionTaken') })
    : usualRefusal(scope, error === 'empty' ? 'invalid' : error);
}

export async function uploadSoftware({ context, request, url: { searchParams } }: PageArguments): Promise<Response> {
  const { services, actor, t } = scopeOf(context);
  const [softwareId = '', version = '', fileName = ''] = ['id', 'version', 'name'].map(
    (name) => searchParams.get(name) ?? '',
  );
  const outcome = request.body
    ? await services.downloadOffice.upload(actor, { softwareId, version, fileName }, request.body)
    : fail('empty');
  if (outcome.ok) return Response.json({});
  const code = outcome.error === 'versionTaken' ? 'conflict' : outcome.error;
  const problem = t(
    code === 'empty' || code === 'invalid' ? `staff.downloads.errors.${code}` : `staff.office.refusals.${code}`,
  );
  return Response.json({ problem }, refusedWith(code));
}
