import { redirect } from 'react-router';
import { z } from 'zod';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import type { ImportKindFacts, OpenImport } from '~/domain/transfer/imports/import-desk';
import type { ImportRun } from '~/domain/transfer/imports/import-run';
import { readJson } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { editorAddress, orRefuse } from '~/ui/staff/access.server';
import { askedFormat, spreadsheetResponse, usualRefusal } from '~/ui/staff/office.server';
import { CSV_ENCODINGS } from './import-parts';

export interface ImportsPage {
  readonly kinds: readonly ImportKindFacts[];
  readonly list: Paged<ImportRun>;
}

const optional = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  z.preprocess((given) => given || undefined, schema.optional());

const commandForm = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('encoding'), encoding: optional(z.enum(CSV_ENCODINGS)) }),
  z.object({ intent: z.literal('sheet'), sheet: optional(z.string()) }),
  z.object({
    intent: z.literal('preview'),
    columns: z.record(z.string(), z.string()),
    decimalMark: optional(z.enum(['point', 'comma'])),
    dateOrder: optional(z.enum(['day-first', 'month-first'])),
  }),
  z.object({ intent: z.literal('apply'), published: z.array(z.string()) }),
  z.object({ intent: z.literal('undo'), discardsEdits: z.boolean() }),
  z.object({ intent: z.enum(['remap', 'skipRefused', 'reviewUndo', 'keep', 'discard']) }),
]);

export async function loadImports({ context, url }: RequestArguments): Promise<ImportsPage> {
  const {
    services: { importDesk },
    actor,
  } = scopeOf(context);
  const list = await importDesk.list(actor, pageNumber(url.searchParams.get('page')));
  return {
    kinds: importDesk.kindsFor(actor),
    list: { ...list, items: list.items.map((run) => ({ ...run, sheets: [] })) },
  };
}

export async function startImport({ context, request, url }: PageArguments): Promise<Response> {
  const { services, actor, t } = scopeOf(context);
  const file = { name: url.searchParams.get('name') ?? '', bytes: new Uint8Array(await request.arrayBuffer()) };
  const outcome = await services.importDesk.start(actor, url.searchParams.get('kind') ?? '', file);
  if (outcome.ok) return Response.json({ id: outcome.value });
  const { error } = outcome;
  const problem = t(error === 'tooLarge' ? 'staff.office.uploadFailed' : `staff.office.refusals.${error}`);
  return Response.json({ problem }, refusedWith(error));
}

export async function exportTable(args: RequestArguments, kind: string): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  return spreadsheetResponse(args, kind, orRefuse(await services.importDesk.export(actor, kind, askedFormat(args))));
}

export async function loadImportRun(
  { context, url: { searchParams } }: RequestArguments,
  id: string,
): Promise<OpenImport> {
  const { services, actor } = scopeOf(context);
  return orRefuse(
    await services.importDesk.open(actor, id, searchParams.get('show'), pageNumber(searchParams.get('page'))),
  );
}

export async function changeImport({ context, request }: PageArguments, id: string): Promise<Answer | Response> {
  const scope = scopeOf(context);
  const sent = z.object({ version: z.number(), command: commandForm }).safeParse(await readJson(request));
  if (!sent.success) return usualRefusal(scope, 'invalid');
  const { version, command } = sent.data;
  const outcome = await scope.services.importDesk.act(scope.actor, { id, version }, command);
  if (!outcome.ok) return usualRefusal(scope, outcome.error);
  return command.intent === 'discard'
    ? redirect(editorAddress(scope.visit, 'imports'))
    : done(scope.t('staff.office.saved'));
}
