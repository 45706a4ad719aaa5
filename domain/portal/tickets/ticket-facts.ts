import { ok, type Result } from '~/domain/shared/result';
import type { OrganizationRef } from '~/domain/shared/visitor';
import type { Machine } from '../machines/machine';
import { placesOf } from './places';
import { UNLISTED_MACHINE, type MachineConcerned, type TicketFacts } from './ticket';
import type { NewTicketForm } from './ticket-forms';
import { invalid, type TicketRefusal } from './ticket-rules';

export function machineConcerned({ code, model, name, serialNumber }: Machine): MachineConcerned {
  return { code, serialNumber, name: [model, name].filter(Boolean).join(' · ') };
}

/** Looks the form's choices up among the user's own, so that those of another organization count as not made. */
export function factsOf(
  form: NewTicketForm,
  organizations: readonly OrganizationRef[],
  machines: readonly Machine[],
): Result<TicketFacts, TicketRefusal> {
  const place = placesOf(organizations, machines).find(({ id }) => id === form.location);
  if (!place) return invalid({ location: 'tickets.errors.location' });
  const { organization, location } = place;

  const listed = machines.find(
    ({ code, organizationId }) => code === form.machine && organizationId === organization.id,
  );
  if (!listed && form.machine !== UNLISTED_MACHINE) return invalid({ machine: 'tickets.errors.machine' });
  const machine = listed ? machineConcerned(listed) : { name: form.machineName, serialNumber: form.serialNumber };

  return ok({ organization, location, machine, type: form.type, severity: form.severity, subject: form.subject });
}
