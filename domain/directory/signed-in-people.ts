import type { Claims } from '~/domain/identity/claims';
import type { People, Person as SignedInPerson } from '~/domain/identity/people';
import type { RoleNames } from '~/domain/identity/roles';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { normalizeEmail } from '~/domain/shared/email-address';
import type { Ids } from '~/domain/shared/ids';
import type { Language } from '~/domain/shared/language';
import { fail, ok } from '~/domain/shared/result';
import { bindAccount, withStandingOf } from './admission';
import { changeOf, erase, type Decision } from './decision';
import type { Directory } from './directory-port';
import { effectiveRoles, withheldFrom } from './effective-roles';
import type { LeaverTickets } from './leaver-tickets';
import { acceptedMemberships, newPerson, type Person } from './person';
import { successorsFor } from './succession';
import { CONFLICT, untilSettled } from './until-settled';

interface Ports {
  readonly directory: Directory;
  readonly leaverTickets: LeaverTickets;
  readonly roleNames: RoleNames;
  readonly clock: Clock;
  readonly ids: Ids;
  readonly fallbackLanguage: Language;
}

/** The directory as sign-in and the account page see it. */
export function createSignedInPeople({
  directory,
  leaverTickets,
  roleNames,
  clock,
  ids,
  fallbackLanguage,
}: Ports): People {
  const { people, organizations } = directory;

  async function saved(decision: Decision, reliesOn?: readonly Person[]): Promise<boolean> {
    return (await people.commit({ ...changeOf(decision, decision.person.email, timestamp(clock)), reliesOn })).ok;
  }

  async function describe(person: Person, claims: Claims): Promise<SignedInPerson> {
    const { id, firstName, lastName, email, language, contact, standing } = person;
    const own = await organizations.byIds(acceptedMemberships(person).map(({ organizationId }) => organizationId));
    return {
      id,
      profile: { firstName, lastName, email, language, ...contact },
      isEmployee: claims.isEmployee || standing !== 'customer',
      organizations: own.map((organization) => ({ id: organization.id, name: organization.name })),
      withheld: withheldFrom(person),
      roles: effectiveRoles(person, claims.roles, roleNames),
    };
  }

  /** Someone who was deleted may still sign in at an outside provider, but its claims no longer open anything. */
  async function newcomer(claims: Claims, language: Language): Promise<Person> {
    const lapsed = (await people.hasDeparted(claims.subject)) ? roleNames.applications.map(({ id }) => id) : [];
    return { ...newPerson({ ...claims, id: ids.next(), language }), lapsed };
  }

  /** Follows what the provider now says. Nothing when there is no news. */
  async function refreshed(person: Person, claims: Claims): Promise<Person | undefined> {
    const hasMoved = claims.isEmailVerified && claims.email !== '' && claims.email !== person.email;
    const email = hasMoved && !(await people.byEmail(claims.email)) ? claims.email : person.email;
    const { standing } = withStandingOf(claims, person);
    return email === person.email && standing === person.standing ? undefined : { ...person, email, standing };
  }

  return {
    admit: ({ claims }, language) =>
      untilSettled(async () => {
        const known = await people.bySubject(claims.subject);
        if (known) {
          const person = await refreshed(known, claims);
          if (person && !(await saved({ person, events: [] }))) return CONFLICT;
          return ok(await describe(person ?? known, claims));
        }
        const invited = await people.byEmail(claims.email);
        // Another tab has signed in since the first look-up.
        if (invited?.subject === claims.subject) return CONFLICT;
        if (invited && (invited.subject !== undefined || !claims.isEmailVerified)) return fail('email-taken');
        const decision = bindAccount(invited ?? (await newcomer(claims, language)), claims, timestamp(clock));
        return (await saved(decision)) ? ok(await describe(decision.person, claims)) : CONFLICT;
      }),

    async behind({ claims }) {
      const person = await people.bySubject(claims.subject);
      return person && describe(person, claims);
    },

    async isEmployee(subject) {
      const person = await people.bySubject(subject);
      return person !== undefined && person.standing !== 'customer';
    },

    languageOf: async (subject) => (await people.bySubject(subject))?.language ?? fallbackLanguage,

    updateProfile: (
      { claims },
      { firstName, lastName, language, company, telephone, address, postalCode, city, country },
    ) =>
      untilSettled(async () => {
        const known = await people.bySubject(claims.subject);
        if (!known) return undefined;
        const contact = { company, telephone, address, postalCode, city, country };
        const person = { ...known, firstName, lastName, language, contact };
        return (await saved({ person, events: [] })) ? undefined : CONFLICT;
      }),

    changeEmail: (subject, email) =>
      untilSettled(async () => {
        const [known, holder] = await Promise.all([people.bySubject(subject), people.byEmail(email)]);
        if (holder && holder.id !== known?.id) return fail('email-taken');
        if (!known) return ok();
        return (await saved({ person: { ...known, email: normalizeEmail(email) }, events: [] })) ? ok() : CONFLICT;
      }),

    deleteSelf: ({ claims }) =>
      untilSettled(async () => {
        const known = await people.bySubject(claims.subject);
        if (!known) return ok();
        const decision = erase(known);
        const successors = await successorsFor(people, known, decision);
        if (!successors.ok) return fail('last-administrator');
        if (!(await saved(decision, successors.value))) return CONFLICT;
        await leaverTickets.pass(known, decision, known);
        return ok();
      }),
  };
}
