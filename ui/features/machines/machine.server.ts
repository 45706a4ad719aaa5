import type { OwnedMachine } from '~/domain/machines/inventory';
import { titleOf } from '~/domain/machines/machine';
import type { Model } from '~/domain/machines/models';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import { encodePath } from '~/domain/sites/addresses/path';
import { portalScopeOf, type PortalPage, type PortalScope } from '~/ui/features/identity/portal/portal-scope.server';
import { qrDrawing, type QrDrawing } from '~/ui/features/identity/qr-code.server';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import type { ServiceContact } from '~/ui/http/site-settings';

export interface MachineData extends PortalPage {
  readonly machine: OwnedMachine;
  readonly model: Model;
  readonly contact: ServiceContact;
}

export interface LabelData extends PortalPage {
  readonly machine: OwnedMachine;
  readonly scanUrl: string;
  readonly qr: QrDrawing;
  readonly hotline?: string;
}

type MachineScope = PortalScope & { readonly machine: OwnedMachine };

export async function ownMachine(args: PageArguments, code: string): Promise<MachineScope> {
  const scope = await portalScopeOf(args, 'assetDatabase');
  const machine = await scope.services.inventory.byCode(scope.user, code);
  if (!machine) throw await notFound(args);
  return { ...scope, machine };
}

export async function machineDataOf({
  machine,
  services,
  visit,
  addresses,
  page,
  t,
}: MachineScope): Promise<MachineData> {
  return {
    ...page(titleOf(machine), { text: t('portalFrame.inventory'), to: addresses.cards }),
    machine,
    model: await services.models.describe(machine.model, visit.locale.language),
    contact: await services.serviceContact(),
  };
}

export async function loadLabel(args: PageArguments, code: string): Promise<LabelData> {
  const { machine, services, visit, addresses, page, t } = await ownMachine(args, code);
  const scanUrl = visit.site.origin + encodePath([SCAN_SEGMENT, code]);
  const parents = [
    { text: t('portalFrame.inventory'), to: addresses.cards },
    { text: titleOf(machine), to: addresses.machine(code) },
  ];
  const { hotline } = await services.serviceContact();
  return { ...page(t('machines.label'), ...parents), machine, scanUrl, hotline, qr: qrDrawing(scanUrl) };
}
