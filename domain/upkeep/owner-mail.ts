import type { AddressBook, Contact } from '~/domain/directory/address-book';
import type { Machine } from '~/domain/machines/machine';
import { INVENTORY_SEGMENT } from '~/domain/machines/segments';
import type { Mail } from '~/domain/mail/mail';
import { groupedBy } from '~/domain/shared/grouped-by';
import { urlAt } from '~/domain/sites/addresses/address';
import { nearestLocale } from '~/domain/sites/choose-locale';
import type { Network } from '~/domain/sites/network';

export interface Owner {
  readonly organizationId: string;
  readonly machines: readonly Machine[];
  readonly people: readonly Contact[];
}

export interface Addressee extends Contact {
  /** Of all their organizations. */
  readonly machines: readonly Machine[];
}

/** Those whom the directory gives the inventory. Where it gives it to nobody, all whom it does not refuse. */
export async function ownersOf(
  machines: readonly Machine[],
  addressBook: Pick<AddressBook, 'membersWith'>,
): Promise<Owner[]> {
  const owners: Owner[] = [];
  for (const [organizationId, own] of groupedBy(machines, (machine) => machine.organizationId)) {
    const members = await addressBook.membersWith('assetDatabase', organizationId);
    const granted = members.filter(({ isGranted }) => isGranted);
    owners.push({ organizationId, machines: own, people: granted.length > 0 ? granted : members });
  }
  return owners;
}

/** Each person once. */
export function addresseesOf(owners: readonly Owner[]): Addressee[] {
  const addressees = new Map<string, Addressee>();
  for (const { people, machines } of owners) {
    for (const person of people)
      addressees.set(person.id, { ...person, machines: [...(addressees.get(person.id)?.machines ?? []), ...machines] });
  }
  return [...addressees.values()];
}

export function machineLine({ model, serialNumber, name, location }: Machine): string {
  return [`${model} ${serialNumber}`, name, location].filter(Boolean).join(' · ');
}

/** It links to their machine, or to the inventory if they have several. */
export function mailTo(
  network: Network,
  { email, language, machines }: Addressee,
): Pick<Mail, 'to' | 'language' | 'link'> {
  const place = { site: network.main, locale: nearestLocale(network, network.main, language) };
  const only = machines.length === 1 ? machines.map(({ code }) => code) : [];
  return { to: [email], language, link: urlAt(place, [place.site.portalSegment, INVENTORY_SEGMENT, ...only]) };
}
