import { strToU8, zipSync } from 'fflate';
import { data } from 'react-router';
import { fileHeaders } from '~/ui/http/file-response';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer, Reply } from '~/ui/kit/reply';

/** The address is posted, which keeps it out of logs and the browser's history. */
export async function personArchive({ context, request }: PageArguments): Promise<Response> {
  const { services, actor, t } = scopeOf(context);
  const outcome = await services.exportPerson(actor, (await readForm(request))['email'] ?? '');
  if (!outcome.ok) return new Response(t(`staff.leads.person.refusals.${outcome.error}`), refusedWith(outcome.error));

  const entries: Record<string, Uint8Array> = {
    'person.json': strToU8(`${JSON.stringify(outcome.value.data, undefined, 2)}\n`),
  };
  for (const { key, path } of outcome.value.files) {
    const stored = await services.fileStore.get(key);
    if (!stored) throw new Error(`The file store does not hold ${key}.`);
    entries[path] = new Uint8Array(await new Response(stored.body).arrayBuffer());
  }
  const headers = fileHeaders({
    fileName: 'person.zip',
    mimeType: 'application/zip',
    download: true,
    cacheControl: PRIVATE,
  });
  return new Response(new Uint8Array(zipSync(entries, { level: 0 })), { headers });
}

export async function erasePersonAsked({ context, request }: PageArguments): Promise<Answer> {
  const { services, actor, t } = scopeOf(context);
  const outcome = await services.erasePerson(actor, (await readForm(request))['email'] ?? '');
  if (!outcome.ok) {
    const problem = { title: t(`staff.leads.person.refusals.${outcome.error}`), isFinal: true };
    return data<Reply>({ problem }, refusedWith(outcome.error));
  }
  const { counts, notes } = outcome.value;
  const count = Object.values(counts).reduce((sum, one) => sum + one, 0);
  // As a warning, so that it stays: the notes say what is left to do.
  return done(
    [count === 0 ? t('staff.leads.person.nothing') : t('staff.leads.person.erased', { count }), ...notes].join(' '),
    true,
  );
}
