import { granted } from '~/domain/access/actor';
import { MACHINE_SORTS, type MachineLocation, type MachineQuery } from '~/domain/machines/office/machine-finder';
import { machineForm, placeForm } from '~/domain/machines/office/machine-form';
import type { ListedMachine, MachineRefusal } from '~/domain/machines/office/machine-office';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import { LIST_PAGE_SIZE, listQueryOf, searchOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { encodePath } from '~/domain/sites/addresses/path';
import { qrDrawing } from '~/ui/features/identity/qr-code.server';
import { readFields } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done, invalid } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { faultyFields, rowsResponse, usualRefusal } from '~/ui/staff/office.server';
import type { MachineLabelProps } from '../machine-label';

export interface MachinesPage {
  readonly list: Paged<ListedMachine>;
  readonly query: MachineQuery;
  /** The one that the list is narrowed to. */
  readonly customer?: { readonly name: string; readonly locations: readonly MachineLocation[] };
  readonly isReadOnly: boolean;
}

export interface LabelsPage {
  readonly labels: readonly MachineLabelProps[];
}

function machineQueryOf({ searchParams: asked }: URL): MachineQuery {
  return {
    ...listQueryOf(asked, MACHINE_SORTS, { sort: 'serialNumber', isDescending: false }),
    organizationId: asked.get('organizationId') || undefined,
    location: asked.get('location') || undefined,
  };
}

export async function loadMachines({ context, url }: RequestArguments): Promise<MachinesPage> {
  const {
    services: { machineOffice, directory },
    actor,
  } = scopeOf(context);
  const query = machineQueryOf(url);
  const list = orRefuse(await machineOffice.search(actor, query));
  const [owner] = await directory.organizations.byIds(query.organizationId ? [query.organizationId] : []);
  const customer = owner && { name: owner.name, locations: granted(await machineOffice.locationsOf(actor, owner.id)) };
  return { list, query, customer, isReadOnly: machineOffice.isReadOnly };
}

export async function exportMachines(args: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  return rowsResponse(args, 'machines', orRefuse(await services.machineOffice.export(actor, machineQueryOf(args.url))));
}

export async function loadLabels({ context, url }: RequestArguments): Promise<LabelsPage> {
  const { services, actor, visit } = scopeOf(context);
  const machines = orRefuse(
    await services.machineOffice.byCodes(actor, url.searchParams.getAll('code').slice(0, LIST_PAGE_SIZE)),
  );
  const { hotline } = await services.serviceContact();
  return {
    labels: machines.map((machine) => {
      const scanUrl = visit.site.origin + encodePath([SCAN_SEGMENT, machine.code]);
      return { machine, scanUrl, qr: qrDrawing(scanUrl), hotline };
    }),
  };
}

/** Customers by a part of their name or, for a `customer`, its locations. */
export async function suggestPlaces({ context, url: { searchParams } }: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(context);
  const customer = searchParams.get('customer');
  if (customer === null) {
    const { items } = orRefuse(await services.customerOffice.search(actor, searchOf(searchParams)));
    return Response.json(ok(items.map(({ name }) => name)));
  }
  const owner = await services.directory.organizations.byName(customer);
  const locations = owner ? orRefuse(await services.machineOffice.locationsOf(actor, owner.id)) : [];
  return Response.json(ok(locations.map(({ name }) => name).filter(Boolean)));
}

function answerTo(scope: RequestScope, outcome: Result<void, MachineRefusal>): Answer {
  if (outcome.ok) return done(scope.t('staff.office.saved'));
  const { error } = outcome;
  if (error === 'unknownCustomer') return faultyFields({ customer: textKey('staff.machines.unknownCustomer') });
  return error === 'serialTaken'
    ? faultyFields({ serialNumber: textKey('staff.machines.serialTaken') })
    : usualRefusal(scope, error);
}

export async function changeMachines({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const {
    services: { machineOffice },
    actor,
  } = scope;
  const fields = await readFields(request);
  const seen = fields.getAll('seen');
  switch (fields.get('intent')) {
    case 'remove':
      return answerTo(scope, await machineOffice.remove(actor, seen));
    case 'move': {
      const form = placeForm.safeParse(Object.fromEntries(fields));
      return form.success ? answerTo(scope, await machineOffice.move(actor, seen, form.data)) : invalid(form.error);
    }
    case 'renameLocation': {
      const form = placeForm.pick({ location: true }).safeParse(Object.fromEntries(fields));
      if (!form.success) return invalid(form.error);
      const [organizationId, from] = [fields.get('organizationId') ?? '', fields.get('from') ?? ''];
      return answerTo(scope, await machineOffice.renameLocation(actor, organizationId, from, form.data.location));
    }
    default: {
      const form = machineForm.safeParse(Object.fromEntries(fields));
      return form.success ? answerTo(scope, await machineOffice.save(actor, form.data, seen[0])) : invalid(form.error);
    }
  }
}
