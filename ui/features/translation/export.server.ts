import { inListOrder } from '~/domain/shared/language';
import { XLIFF_VERSIONS } from '~/domain/translation/translation-files';
import { fileHeaders } from '~/ui/http/file-response';
import { readFormData, textsOf } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';

/** One XLIFF file, or a zip archive for several languages. Without a page it covers every page. */
export async function downloadExport(args: PageArguments): Promise<Response> {
  const { services, actor, t } = scopeOf(args.context);
  const form = await readFormData(args.request);
  const pageIds = textsOf(form, 'page');
  const languages = textsOf(form, 'language');
  const result = await services.exportTranslations(actor, {
    pageIds: pageIds.length > 0 ? pageIds : undefined,
    languages: languages.length > 0 ? inListOrder(languages) : undefined,
    version: XLIFF_VERSIONS.find((version) => version === form.get('version')) ?? '1.2',
    everything: form.has('everything'),
  });
  if (!result.ok) {
    const { error } = result;
    return new Response(
      t(error === 'forbidden' ? 'error.forbidden.title' : `translation.export.failures.${error}`),
      refusedWith(error),
    );
  }

  const { files, noteSent } = result.value;
  const [only] = files.length === 1 ? files : [];
  const bytes = only?.bytes ?? services.translationFiles.zip(files);
  await noteSent();
  return new Response(new Uint8Array(bytes), {
    headers: fileHeaders({
      fileName: only?.name ?? 'translations.zip',
      mimeType: only ? 'application/xliff+xml' : 'application/zip',
      cacheControl: PRIVATE,
    }),
  });
}
