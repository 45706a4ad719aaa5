import { data } from 'react-router';
import { AUDIENCES, DOCUMENT_KINDS, type DocumentQuery, type MachineDocument } from '~/domain/documents/document';
import { LANGUAGES } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { searchOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { textKey } from '~/domain/shared/texts';
import type { Problem } from '~/domain/transfer/import-report';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer, Reply } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { faultyFields, languageOptionsOf, usualRefusal } from '~/ui/staff/office.server';

export interface DocumentsPage {
  readonly list: Paged<MachineDocument>;
  readonly query: DocumentQuery;
  readonly uploaded: readonly string[];
  /** The site's own first. A machine may stand in any country. */
  readonly languages: readonly Option[];
}

export async function loadDocuments({ context, url: { searchParams } }: RequestArguments): Promise<DocumentsPage> {
  const scope = scopeOf(context);
  const { services, actor, visit } = scope;
  const query = {
    ...searchOf(searchParams),
    kind: DOCUMENT_KINDS.find((kind) => kind === searchParams.get('kind')),
    audience: AUDIENCES.find((audience) => audience === searchParams.get('audience')),
  };
  const own = languageOptionsOf(scope);
  const others = LANGUAGES.filter((language) => !own.some(({ value }) => value === language))
    .map((value) => ({ value, label: languageName(value, visit.locale.language) }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  return {
    query,
    languages: [...own, ...others],
    list: orRefuse(await services.documentOffice.search(actor, query)),
    uploaded: await services.uploadedFiles.names(actor),
  };
}

/** The form is a row of the spreadsheet, and goes by the same rules. */
async function saveDocument(
  scope: RequestScope,
  row: Readonly<Record<string, string>>,
  isNew: boolean,
): Promise<Answer> {
  const { spreadsheets, documentTransfer, uploadedFiles } = scope.services;
  const name = row['File'] ?? '';
  const bytes = await spreadsheets.write('xlsx', [{ name: 'Documents', rows: [Object.keys(row), Object.values(row)] }]);
  const files = await uploadedFiles.source();
  const run = (dryRun: boolean): ReturnType<typeof documentTransfer.import> =>
    documentTransfer.import(scope.actor, { name, bytes }, files, { dryRun, prune: false });
  const refused = (reason: string): Answer =>
    data<Reply>({ problem: { title: scope.t('form.summary'), reason } }, refusedWith('invalid'));
  // Added again for other machines, it would leave those that have it.
  const trial = isNew ? await run(true) : undefined;
  if (trial?.ok && trial.value.updated > 0) return refused(scope.t('staff.documents.exists'));
  const outcome = await run(false);
  if (!outcome.ok) return usualRefusal(scope, outcome.error);
  const { errors, notices = [] } = outcome.value;
  const inWords = (problems: readonly Problem[]): string =>
    problems.map(({ column, cause }) => `${column}: ${cause}.`).join(' ');
  if (errors.length > 0) return refused(inWords(errors));
  return done(`${scope.t('staff.office.saved')} ${inWords(notices)}`, notices.length > 0);
}

export async function actOnDocuments({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const {
    services: { documentOffice },
    actor,
  } = scope;
  const { intent, id = '', reason = '', ...row } = await readForm(request);
  if (intent === 'add' || intent === 'change') return saveDocument(scope, row, intent === 'add');
  const outcome = await (intent === 'restore'
    ? documentOffice.restore(actor, id)
    : documentOffice.withdraw(actor, id, reason));
  if (outcome.ok) return done(scope.t('staff.office.saved'));
  return outcome.error === 'invalid'
    ? faultyFields({ reason: textKey('staff.documents.reasonNeeded') })
    : usualRefusal(scope, outcome.error);
}
