import type { Sites } from '~/domain/content/sites';
import type { Mail } from '~/domain/mail/mail';
import type { Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { urlAt } from '~/domain/sites/addresses/address';
import { LIST_SEGMENT, TICKETS_SEGMENT } from '~/domain/sites/addresses/areas';
import { nearestLocale } from '~/domain/sites/choose-locale';
import type { Application } from './access';
import type { Organization } from './organization';
import { fullNameOf, INVITATION_DAYS, type Invitation, type Person } from './person';
import { INVITATION_SEGMENTS, USER_ADMIN_SEGMENT } from './segments';

interface About {
  readonly person: Person;
  readonly organization: Organization;
}

/** The mails that follow a change of access, each in its reader's language. They are made here and posted with the change. */
export interface Notices {
  invitation(about: About, invitation: Invitation, inviter: string, token: string): Promise<Mail>;
  request(about: About, application: Application, administrator: Person): Promise<Mail>;
  answer(about: About, application: Application, isGranted: boolean): Promise<Mail>;
  /** The tickets are known only within the transaction, which must not wait for the address. */
  handover(leaver: Person, colleague: Person): Promise<(count: number, ids: readonly string[]) => Mail>;
}

export function createNotices({ sites, texts }: { readonly sites: Sites; readonly texts: Texts }): Notices {
  async function addressOf(language: Language, segments: readonly string[]): Promise<string> {
    const network = await sites.network();
    return urlAt({ site: network.main, locale: nearestLocale(network, network.main, language) }, segments);
  }

  async function portalAddressOf(language: Language, ...segments: string[]): Promise<string> {
    return addressOf(language, [(await sites.network()).main.portalSegment, ...segments]);
  }

  function accessValues({ person, organization }: About, application: Application, language: Language): Mail['values'] {
    return {
      name: fullNameOf(person) || person.email,
      organization: organization.name,
      application: texts.translate(language, `applications.${application}.name`),
    };
  }

  return {
    invitation: async ({ person, organization }, invitation, inviter, token) => ({
      to: [person.email],
      language: invitation.language,
      template: 'invitation',
      values: { name: fullNameOf(invitation), organization: organization.name, inviter, days: String(INVITATION_DAYS) },
      link: `${await addressOf(invitation.language, INVITATION_SEGMENTS)}?token=${token}`,
    }),

    request: async (about, application, { email, language }) => ({
      to: [email],
      language,
      template: 'accessRequested',
      values: accessValues(about, application, language),
      link: await portalAddressOf(language, USER_ADMIN_SEGMENT, about.person.id),
    }),

    answer: async (about, application, isGranted) => ({
      to: [about.person.email],
      language: about.person.language,
      template: isGranted ? 'accessGranted' : 'accessDeclined',
      values: accessValues(about, application, about.person.language),
      link: await portalAddressOf(about.person.language),
    }),

    async handover(leaver, { email, language }) {
      const list = await portalAddressOf(language, TICKETS_SEGMENT, LIST_SEGMENT);
      return (count, ids) => ({
        to: [email],
        language,
        template: 'ticketsHandedOver',
        values: {
          name: fullNameOf(leaver) || leaver.email,
          number: String(count),
          tickets: ids.map((id) => `#${id}`).join(', '),
        },
        link: `${list}?mine=true&status=unresolved`,
      });
    },
  };
}
