import type { Inventory, Owner } from '~/domain/machines/inventory';
import type { Machine } from '~/domain/machines/machine';
import { ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { placeNamedBy } from './places';
import { choicesOf, UNLISTED_MACHINE, type MachineConcerned, type TicketFacts } from './ticket';
import type { NewTicketForm } from './ticket-forms';
import { invalid, type TicketRefusal } from './ticket-rules';

const BEFORE_OWN_NAME = ' · ';

export function machineConcerned({ code, model, name, serialNumber }: Machine): MachineConcerned {
  return { code, serialNumber, name: [model, name].filter(Boolean).join(BEFORE_OWN_NAME) };
}

/** Empty for a machine that is not in the inventory. */
export function modelOf({ code, name }: MachineConcerned): string {
  return code === undefined ? '' : (name.split(BEFORE_OWN_NAME, 1)[0] ?? '');
}

/** Looks the form's choices up among the user's own, so that those of another organization count as not made. */
export async function factsOf(
  form: NewTicketForm,
  owner: Owner,
  inventory: Pick<Inventory, 'byCode' | 'hasLocation'>,
): Promise<Result<TicketFacts, TicketRefusal>> {
  const place = placeNamedBy(form.location, owner.organizations);
  if (!place) return invalid({ location: textKey('tickets.errors.location') });
  const { organization } = place;

  const listed = form.machine === UNLISTED_MACHINE ? undefined : await inventory.byCode(owner, form.machine);
  if (form.machine !== UNLISTED_MACHINE && listed?.organizationId !== organization.id) {
    return invalid({ machine: textKey('tickets.errors.machine') });
  }

  // A technician goes where the ticket says, so it must not contradict the inventory.
  const location = listed?.location || place.location;
  if (place.location !== '' && place.location !== listed?.location) {
    if (listed?.location) return invalid({ location: textKey('tickets.errors.otherLocation') });
    if (!(await inventory.hasLocation(owner, organization.id, location)))
      return invalid({ location: textKey('tickets.errors.location') });
  }

  const machine = listed ? machineConcerned(listed) : { name: form.machineName, serialNumber: form.serialNumber };
  return ok({ organization, location, machine, ...choicesOf(form), subject: form.subject });
}
