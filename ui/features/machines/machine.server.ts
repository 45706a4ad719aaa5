import type { OwnedMachine } from '~/domain/machines/inventory';
import { titleOf } from '~/domain/machines/machine';
import type { Model } from '~/domain/machines/models';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Paged } from '~/domain/shared/paging';
import { encodePath } from '~/domain/sites/addresses/path';
import type { TicketSummary } from '~/domain/tickets/ticket';
import type { AccessArguments } from '~/ui/features/identity/access.server';
import { portalScopeOf, type PortalPage, type PortalScope } from '~/ui/features/identity/portal/portal-scope.server';
import { qrDrawing, type QrDrawing } from '~/ui/features/identity/qr-code.server';
import { notFound } from '~/ui/http/refusals.server';
import type { ServiceContact } from '~/ui/http/site-settings';

export interface MachineData extends PortalPage {
  readonly machine: OwnedMachine;
  readonly model: Model;
  /** Absent for a user without the ticketing role. */
  readonly history?: Paged<TicketSummary> | 'unavailable';
  readonly contact: ServiceContact;
}

export interface LabelData extends PortalPage {
  readonly machine: OwnedMachine;
  readonly scanUrl: string;
  readonly qr: QrDrawing;
  readonly hotline?: string;
}

async function ownMachine(args: AccessArguments, code: string): Promise<PortalScope & { machine: OwnedMachine }> {
  const scope = await portalScopeOf(args, 'assetDatabase');
  const machine = await scope.services.inventory.byCode(scope.user, code);
  if (!machine) throw await notFound(args);
  return { ...scope, machine };
}

async function historyOf({ services, user }: PortalScope, code: string): Promise<MachineData['history']> {
  try {
    return (await services.ticketQueries.list(user, { machine: code, status: 'all' })).tickets;
  } catch (fault) {
    if (fault instanceof ServiceUnavailable) return 'unavailable';
    throw fault;
  }
}

export async function loadMachine(args: AccessArguments, code: string): Promise<MachineData> {
  const { machine, ...scope } = await ownMachine(args, code);
  const { services, visit, addresses, mayUse, page, t } = scope;
  const [model, history] = await Promise.all([
    services.models.describe(machine.model, visit.locale.language),
    mayUse('ticketing') ? historyOf(scope, code) : undefined,
  ]);
  const inventory = { text: t('portalFrame.inventory'), to: addresses.cards };
  return { ...page(titleOf(machine), inventory), machine, model, history, contact: await services.serviceContact() };
}

export async function loadLabel(args: AccessArguments, code: string): Promise<LabelData> {
  const { machine, services, visit, addresses, page, t } = await ownMachine(args, code);
  const scanUrl = visit.site.origin + encodePath([SCAN_SEGMENT, code]);
  const parents = [
    { text: t('portalFrame.inventory'), to: addresses.cards },
    { text: titleOf(machine), to: addresses.machine(code) },
  ];
  const { hotline } = await services.serviceContact();
  return { ...page(t('machines.label'), ...parents), machine, scanUrl, hotline, qr: qrDrawing(scanUrl) };
}
