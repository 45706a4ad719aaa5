import { titleOf } from '~/domain/portal/machines/machine';
import type { Model } from '~/domain/portal/machines/models';
import { placeIdOf, placesOf } from '~/domain/portal/tickets/places';
import { notFound } from '~/ui/http/refusals.server';
import type { Option } from '~/ui/kit/fields';
import type { AccessArguments } from '../../identity/access.server';
import { portalScopeOf, type PortalPage, type PortalScope } from '../portal-scope.server';
import type { ServiceContact } from '../services';
import type { Drafting } from './draft-form';

export interface MachineOption extends Option {
  readonly placeId: string;
}

export interface NewTicketData extends PortalPage {
  readonly drafting: Drafting;
  readonly places: readonly Option[];
  readonly machines: readonly MachineOption[];
  /** The machine that the address names. */
  readonly scanned?: { readonly code: string; readonly placeId: string; readonly title: string; readonly model: Model };
  readonly contact: ServiceContact;
}

export function draftingFor({ user, services }: PortalScope): Drafting {
  return { userId: user.id, freshKey: services.ids.next(), uploadRules: services.uploadRules };
}

export async function loadNewTicket(args: AccessArguments): Promise<NewTicketData> {
  const scope = await portalScopeOf(args, 'ticketing');
  const { services, user, visit, addresses, page, t } = scope;
  const machines = await services.inventory.all(user);
  const code = args.url.searchParams.get('machine');
  const scanned = machines.find((machine) => machine.code === code);
  if (code && !scanned) throw await notFound(args);

  const places = placesOf(user.organizations, machines).map(({ id, organization, location }) => {
    const name = location || t('tickets.otherLocation');
    return { value: id, label: user.organizations.length > 1 ? `${organization.name}, ${name}` : name };
  });
  return {
    ...page(t('tickets.new'), { text: t('portalFrame.tickets'), to: addresses.tickets() }),
    places,
    drafting: draftingFor(scope),
    contact: services.serviceContact,
    machines: machines.map((machine) => ({
      value: machine.code,
      label: [machine.model, machine.name, machine.serialNumber].filter(Boolean).join(' · '),
      placeId: placeIdOf(machine),
    })),
    scanned: scanned && {
      code: scanned.code,
      placeId: placeIdOf(scanned),
      title: titleOf(scanned),
      model: await services.models.describe(scanned.model, visit.locale.language),
    },
  };
}
