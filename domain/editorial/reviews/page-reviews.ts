import { may, reaches, worksOn, type Actor } from '../../access/actor';
import { idOf } from '../../content/import/import-entries';
import type { StagedPage } from '../../content/import/snapshot';
import type { Visit } from '../../content/visit';
import type { Outbox } from '../../mail/mail';
import { canonicalJson } from '../../shared/canonical-json';
import { timestamp } from '../../shared/clock';
import { inListOrder, type Language } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import { tidyParagraphs } from '../../shared/typed-text';
import { nearestLocale } from '../../sites/choose-locale';
import { siteById, type Network } from '../../sites/network';
import { actorFor, type StaffMember, type StaffStore } from '../../staff/member';
import { staffUrl } from '../../staff/staff-url';
import { writeDrafts, type DraftPorts } from '../drafts/change-draft';
import type { ReviewRequest } from '../drafts/editing-stores';
import type { PageAddress } from '../drafts/open-page';
import { editionOf, stateOf, type Editions } from '../edition';
import { distinctLinks, type BrokenLink, type CheckLinks } from '../link-check';
import { exclusively } from '../make-change';
import { titleIn } from '../tree/page-outlines';
import { showVersions, type ShownVersion } from '../versions/page-versions';
import { findingsOf, type Findings } from './findings';

export interface ReviewSubject {
  readonly pageId: string;
  readonly languages: readonly Language[];
}

export interface ListedRequest extends ReviewRequest, ReviewSubject {
  readonly title: string;
}

export type ReviewRefusal = 'forbidden' | 'page-gone' | 'nothing-to-do' | 'empty';
export type Inspection = Findings & { readonly brokenLinks: readonly BrokenLink[] };

/** The way from a writer to a publisher, and back. */
export interface PageReviews {
  inspect(actor: Actor, subject: ReviewSubject, visit: Visit): Promise<Result<Inspection, ReviewRefusal>>;
  /** Resolves with the names of the publishers who are told. */
  ask(
    actor: Actor,
    subject: ReviewSubject,
    comment: string,
    network: Network,
  ): Promise<Result<string[], ReviewRefusal>>;
  sendBack(
    actor: Actor,
    subject: ReviewSubject,
    comment: string,
    network: Network,
  ): Promise<Result<void, ReviewRefusal>>;
  /** Oldest first: a writer's own, and those that a publisher may answer. */
  list(actor: Actor, language: Language): Promise<ListedRequest[]>;
  versions(actor: Actor, address: PageAddress, before?: number): Promise<Result<ShownVersion[], ReviewRefusal>>;
}

interface Ports extends DraftPorts {
  readonly staffStore: Pick<StaffStore, 'all'>;
  readonly outbox: Outbox;
  readonly checkLinks: CheckLinks;
}

const PAGES_SEGMENT = 'pages';

export function createPageReviews(ports: Ports): PageReviews {
  const { publishingStore: store, pageNotes, staffStore, clock } = ports;

  async function pageFor(
    actor: Actor,
    { pageId, languages }: ReviewSubject,
  ): Promise<Result<StagedPage, ReviewRefusal>> {
    if (!may(actor, 'edit-content')) return fail('forbidden');
    const page = await store.page(pageId);
    if (!page || page.draft.facts.isBinned) return fail('page-gone');
    return reaches(actor, page.draft.facts.siteId, languages) ? ok(page) : fail('forbidden');
  }

  async function tell(
    member: StaffMember,
    template: 'asked' | 'returned',
    page: StagedPage,
    language: Language,
    values: Readonly<Record<string, string>>,
    network: Network,
  ): Promise<void> {
    await ports.outbox.post({
      to: [member.email],
      language: member.language,
      template: `staff.reviews.mails.${template}`,
      values: { ...values, name: member.name, title: page.draft.texts[language]?.title ?? '' },
      link: `${staffUrl(network, member.language, [PAGES_SEGMENT, idOf(page)])}?language=${language}`,
    });
  }

  return {
    async inspect(actor, subject, visit) {
      const found = await pageFor(actor, subject);
      if (!found.ok) return found;
      const { draft } = found.value;
      const editions: Editions = Object.fromEntries(
        subject.languages.map((language) => [language, editionOf(draft, language)]),
      );
      const site = siteById(visit.network, draft.facts.siteId) ?? visit.site;
      const broken = subject.languages.map((language) =>
        ports.checkLinks(draft.texts[language]?.blocks ?? [], {
          ...visit,
          site,
          locale: nearestLocale(visit.network, site, language),
        }),
      );
      const brokenLinks = distinctLinks((await Promise.all(broken)).flat());
      return ok({ ...(await findingsOf(found.value, editions, ports)), brokenLinks });
    },

    ask: (actor, subject, typed, network) =>
      writeDrafts<string[], ReviewRefusal>(actor, ports, async (note) => {
        const found = await pageFor(actor, subject);
        if (!found.ok) return found;
        const page = found.value;
        const languages = subject.languages.filter(
          (one) => page.draft.texts[one] && stateOf(page, one) !== 'published',
        );
        if (languages.length === 0) return fail('nothing-to-do');

        const comment = tidyParagraphs(typed);
        const request = { writerId: actor.staffId, writer: actor.name, at: timestamp(clock), comment };
        for (const language of languages) await pageNotes.put('request', idOf(page), language, request);
        const told: string[] = [];
        for (const member of await staffStore.all()) {
          const publisher = actorFor(member);
          const language = languages.find((one) => reaches(publisher, page.draft.facts.siteId, [one]));
          if (!language || !member.subject || member.id === actor.staffId || !may(publisher, 'publish')) continue;
          await tell(member, 'asked', page, language, { writer: actor.name, comment }, network);
          told.push(member.name);
        }
        note({ action: 'ask for publication', subject: idOf(page), detail: languages.join(', ') });
        return ok(told);
      }),

    sendBack: (actor, subject, typed, network) =>
      exclusively<void, ReviewRefusal>(actor, ports, async (note) => {
        const found = await pageFor(actor, subject);
        if (!found.ok) return found;
        const comment = tidyParagraphs(typed);
        if (comment === '') return fail('empty');
        const requests = await pageNotes.of('request', subject.pageId);
        const languages = subject.languages.filter((language) => requests[language] && !requests[language].returned);
        if (languages.length === 0) return fail('nothing-to-do');

        const returned = { by: actor.name, at: timestamp(clock), comment };
        for (const language of languages) {
          const request = requests[language];
          await pageNotes.put('request', subject.pageId, language, request && { ...request, returned });
        }
        for (const member of await staffStore.all()) {
          const language = languages.find((one) => requests[one]?.writerId === member.id);
          if (language)
            await tell(member, 'returned', found.value, language, { publisher: actor.name, comment }, network);
        }
        note({ action: 'send back', subject: subject.pageId, detail: languages.join(', ') });
        return ok();
      }),

    async list(actor, shownIn) {
      if (!may(actor, 'edit-content')) return [];
      const notes = await pageNotes.all('request');
      const outlines = await ports.pageOutlines.byIds(notes.map(({ pageId }) => pageId));
      const requests = new Map<string, ListedRequest>();
      for (const { pageId, language, note } of notes) {
        const page = outlines.find(({ id }) => id === pageId);
        const mayAnswer =
          page && !note.returned && may(actor, 'publish') && reaches(actor, page.facts.siteId, [language]);
        if (!page || !worksOn(actor, page.facts.siteId)) continue;
        if (page.states[language] === 'published' || (!mayAnswer && note.writerId !== actor.staffId)) continue;
        const key = canonicalJson([pageId, note]);
        const languages = inListOrder([...(requests.get(key)?.languages ?? []), language]);
        requests.set(key, { ...note, pageId, languages, title: titleIn(page, shownIn) });
      }
      return [...requests.values()].toSorted((a, b) => a.at.localeCompare(b.at));
    },

    async versions(actor, { pageId, language }, before) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      const page = await store.page(pageId);
      if (page && !worksOn(actor, page.draft.facts.siteId)) return fail('forbidden');
      return page ? ok(await showVersions(page, language, before, ports.pageVersions)) : fail('page-gone');
    },
  };
}
