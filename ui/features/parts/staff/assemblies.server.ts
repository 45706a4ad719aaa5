import { serialsAsText } from '~/domain/machines/serials';
import { unmarkedIn, type Assembly } from '~/domain/parts/assembly';
import type { FittingPart } from '~/domain/parts/fitting-parts';
import { versionOfAssembly } from '~/domain/parts/parts-office';
import { fold } from '~/domain/shared/fold';
import { inLanguage } from '~/domain/shared/language';
import { LIST_PAGE_SIZE, searchOf } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { keptFileResponse, refusedFile } from '~/ui/features/documents/files.server';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { usualRefusal } from '~/ui/staff/office.server';

export interface ListedAssembly extends Pick<Assembly, 'id' | 'model' | 'name'> {
  readonly version: string;
  readonly partCount: number;
  readonly drawingName?: string;
  readonly unmarked: readonly string[];
}

export interface AssembliesPage {
  readonly list: Paged<ListedAssembly>;
  readonly text: string;
  readonly uploaded: readonly string[];
}

export interface AssemblyPage extends ListedAssembly, Pick<Assembly, 'drawing'> {
  /** Every row, whatever machines it is for. */
  readonly parts: readonly (FittingPart & { readonly serials: string; readonly replacedBy: string })[];
}

function listed(assembly: Assembly): ListedAssembly {
  const { id, model, name, parts, drawing } = assembly;
  return {
    id,
    model,
    name,
    version: versionOfAssembly(assembly),
    partCount: parts.length,
    drawingName: drawing?.file.fileName,
    unmarked: unmarkedIn(assembly),
  };
}

export async function loadAssemblies({ context, url }: RequestArguments): Promise<AssembliesPage> {
  const { services, actor } = scopeOf(context);
  const { text, page } = searchOf(url.searchParams);
  const found = orRefuse(await services.partsOffice.all(actor))
    .filter(({ model, name, parts }) =>
      fold([model, name, ...parts.map((part) => part.articleNumber)].join(' ')).includes(fold(text)),
    )
    .toSorted((a, b) => `${a.model} ${a.name}`.localeCompare(`${b.model} ${b.name}`, 'en', { numeric: true }));
  const shown = pageOf(found, page, LIST_PAGE_SIZE);
  return {
    text,
    list: { ...shown, items: shown.items.map(listed) },
    uploaded: await services.uploadedFiles.names(actor),
  };
}

export async function removeAssembly({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const { id = '', seen = '' } = await readForm(request);
  const outcome = await scope.services.partsOffice.remove(scope.actor, id, seen);
  return outcome.ok ? done(scope.t('staff.office.removed')) : usualRefusal(scope, outcome.error);
}

export async function loadAssembly({ context }: RequestArguments, id: string): Promise<AssemblyPage> {
  const { services, actor, visit } = scopeOf(context);
  const assembly = orRefuse(await services.partsOffice.byId(actor, id));
  const parts = assembly.parts.map(({ names, serials, ...part }) => ({
    ...part,
    name: inLanguage(names, visit.locale) ?? '',
    serials: serialsAsText(serials),
    formerNumbers: [],
  }));
  return { ...listed(assembly), drawing: assembly.drawing, parts };
}

export async function markPart({ context, request }: PageArguments, id: string): Promise<Answer> {
  const scope = scopeOf(context);
  const outcome = await scope.services.partsOffice.mark(scope.actor, id, await readForm(request));
  return outcome.ok ? done(scope.t('staff.office.saved')) : usualRefusal(scope, outcome.error);
}

export async function serveOfficeDrawing(args: PageArguments, id: string): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  const { drawing } = orRefuse(await services.partsOffice.byId(actor, id));
  return drawing ? keptFileResponse(args, drawing.file, drawing.mimeType) : refusedFile(args);
}
