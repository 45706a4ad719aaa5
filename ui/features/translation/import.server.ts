import { data, redirect } from 'react-router';
import { countOutcomes } from '~/domain/translation/import-translations';
import type { PageImport } from '~/domain/translation/plan-import';
import type { NamedBytes } from '~/domain/translation/translation-files';
import { readFormData, textsOf } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { FormFailure } from '~/ui/kit/form-state';
import { editorAddress } from '~/ui/staff/access.server';
import { languageNames, type LanguageNames } from './language-names.server';

export interface ImportReview {
  readonly pages: readonly PageImport[];
  readonly counts: ReturnType<typeof countOutcomes>;
  /** Present in a preview: the upload in Base64, which the form sends again to confirm. The server keeps nothing. */
  readonly held?: readonly { readonly name: string; readonly content: string }[];
}

export interface ImportAnswer {
  readonly failure?: FormFailure;
  readonly review?: ImportReview;
}

type Answer = ReturnType<typeof data<ImportAnswer>>;

/** Where nothing can be imported, the overview says why. */
export function loadImport({ context }: RequestArguments): LanguageNames {
  const { services, visit } = scopeOf(context);
  if (services.contentOwner === 'adapter') throw redirect(editorAddress(visit, 'translations'));
  return languageNames(context);
}

export async function receiveTranslations(args: PageArguments): Promise<Answer> {
  const { services, actor, t } = scopeOf(args.context);
  const form = await readFormData(args.request);
  const files = [...(await chosenFiles(form)), ...heldFiles(form)];
  if (files.length === 0) return refused(t('translation.import.noFile'));

  const dryRun = form.get('intent') !== 'import';
  const pageId = args.url.searchParams.get('page') ?? undefined;
  const result = await services.importTranslations(actor, { files, dryRun, pageId });
  if (!result.ok) {
    if (typeof result.error === 'string') {
      const message = result.error === 'read-only' ? 'editor.readOnly' : 'error.forbidden.title';
      return data({ failure: { message } }, refusedWith(result.error));
    }
    const { fileName, cause, detail = '' } = result.error;
    return refused(`${fileName}: ${t(`translation.refusals.${cause}`, { detail })}`);
  }

  const held = dryRun
    ? files.map(({ name, bytes }) => ({ name, content: Buffer.from(bytes).toString('base64url') }))
    : undefined;
  return data({ review: { pages: result.value, counts: countOutcomes(result.value), held } });
}

function refused(complaint: string): Answer {
  return data(
    { failure: { message: 'translation.import.refused', worded: { files: complaint } } },
    refusedWith('invalid'),
  );
}

function chosenFiles(form: FormData): Promise<NamedBytes[]> {
  const files = form.getAll('files').filter((file): file is File => typeof file !== 'string' && file.name !== '');
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

function heldFiles(form: FormData): NamedBytes[] {
  const names = textsOf(form, 'heldName');
  return textsOf(form, 'heldContent').map((content, index) => ({
    name: names[index] ?? '',
    bytes: Buffer.from(content, 'base64url'),
  }));
}
