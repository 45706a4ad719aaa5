import { titleOf } from '~/domain/machines/machine';
import type { DrawingFacts } from '~/domain/parts/assembly';
import { isFoundBy, type FittingPart } from '~/domain/parts/fitting-parts';
import { partNumbered } from '~/domain/parts/parts-requests';
import { searchOf } from '~/domain/shared/list-query';
import { keptFileResponse, refusedFile } from '~/ui/features/documents/files.server';
import { portalScopeOf, type PortalPage } from '~/ui/features/identity/portal/portal-scope.server';
import { ownMachine } from '~/ui/features/machines/machine.server';
import { sendTicketForm, type TicketAnswer } from '~/ui/features/tickets/submit.server';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import type { BasketLine } from './use-basket';

export interface ShownPart extends FittingPart {
  /** Of a part that a search found. */
  readonly assembly?: { readonly id: string; readonly name: string };
}

export interface PartsData extends PortalPage {
  readonly code: string;
  readonly machineName: string;
  readonly assemblies: readonly { readonly id: string; readonly name: string }[];
  /** Absent while searching. */
  readonly chosen?: { readonly id: string; readonly name: string; readonly drawing?: Omit<DrawingFacts, 'mimeType'> };
  readonly position?: string;
  readonly text: string;
  readonly parts: readonly ShownPart[];
  /** Those of an earlier request, under today's numbers. */
  readonly repeated?: readonly BasketLine[];
  /** Absent for a user without tickets. */
  readonly sender?: { readonly userId: string; readonly freshKey: string };
}

const MOST_FOUND = 200;

export async function loadParts(args: PageArguments, code: string): Promise<PartsData> {
  const { machine, services, visit, user, addresses, mayUse, page, t } = await ownMachine(args, code);
  const query = args.url.searchParams;
  const { text } = searchOf(query);
  const all = await services.spareParts.of(machine, visit.locale);
  const chosen = text ? undefined : (all.find(({ id }) => id === query.get('assembly')) ?? all[0]);
  const found = (): ShownPart[] =>
    all.flatMap(({ id, name, parts }) =>
      parts.filter((part) => isFoundBy(text, part)).map((part) => ({ ...part, assembly: { id, name } })),
    );
  const earlier = query.has('repeat') && mayUse('ticketing') ? await services.spareParts.requests(machine) : [];
  const parents = [
    { text: t('portalFrame.inventory'), to: addresses.cards },
    { text: titleOf(machine), to: addresses.machine(code) },
  ];
  return {
    ...page(t('parts.title'), ...parents),
    code,
    text,
    machineName: `${machine.model} · ${machine.serialNumber}`,
    assemblies: all.map(({ id, name }) => ({ id, name })),
    chosen: chosen && { id: chosen.id, name: chosen.name, drawing: chosen.drawing },
    position: query.get('position') ?? undefined,
    parts: chosen?.parts ?? found().slice(0, MOST_FOUND),
    repeated: earlier
      .find(({ ticketId }) => ticketId === query.get('repeat'))
      ?.lines.map(({ articleNumber, quantity }) => {
        // One that is listed no more stays in sight, without a name.
        const part = partNumbered(all, articleNumber);
        return {
          articleNumber: part?.articleNumber ?? articleNumber,
          name: part?.name ?? '',
          quantity: String(quantity),
        };
      }),
    sender: mayUse('ticketing') ? { userId: user.id, freshKey: services.ids.next() } : undefined,
  };
}

export async function askForParts(args: PageArguments, code: string): Promise<TicketAnswer> {
  const scope = await portalScopeOf(args, 'ticketing');
  const values = await readForm(args.request);
  return sendTicketForm(args, scope, values, () =>
    scope.services.spareParts.ask(scope.user, code, values, scope.visit.locale),
  );
}

export async function serveDrawing(args: PageArguments, code: string, id: string): Promise<Response> {
  const { machine, services, visit } = await ownMachine(args, code);
  const drawing = (await services.spareParts.of(machine, visit.locale)).find((assembly) => assembly.id === id)?.drawing;
  return drawing ? keptFileResponse(args, drawing.file, drawing.mimeType) : refusedFile(args);
}
