import { may, reaches, worksOn, type Actor } from '../../access/actor';
import { TOKEN_SLUG, type PageSummary } from '../../content/pages/page';
import { buildPageTree } from '../../content/pages/page-tree';
import { DRAFT_KEY_PARAMETER, type Visit } from '../../content/visit';
import { DAY, timestamp, type Timestamp } from '../../shared/clock';
import { fail, ok, type Result } from '../../shared/result';
import { tidyLine } from '../../shared/typed-text';
import { urlAt } from '../../sites/addresses/address';
import { RELEASES_SEGMENT, STORIES_SEGMENT } from '../../sites/addresses/areas';
import { nearestLocale } from '../../sites/choose-locale';
import { siteById, type Network } from '../../sites/network';
import { writeDrafts, type DraftPorts } from '../drafts/change-draft';
import { draftBranchesOf, summaryOfDraft } from '../drafts/draft-branches';
import type { PageAddress } from '../drafts/open-page';

export interface DraftLink extends PageAddress {
  readonly id: string;
  /** Of its key, which is shown once and not kept. */
  readonly fingerprint: string;
  readonly reviewer: string;
  readonly author: string;
  readonly expiresAt: Timestamp;
}

export interface DraftLinkStore {
  find(fingerprint: string): Promise<DraftLink | undefined>;
  of(pageId: string): Promise<DraftLink[]>;
  add(link: DraftLink): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface SharedDraft {
  readonly page: PageSummary;
  /** Sees this one draft, and all else as visitors do. */
  readonly visit: Visit;
}

type Refusal = 'forbidden' | 'page-gone';

/** Lets someone without an account read one language of one draft. */
export interface DraftLinks {
  list(actor: Actor, pageId: string): Promise<Result<Omit<DraftLink, 'fingerprint'>[], 'forbidden'>>;
  /** Resolves with the link. */
  share(
    actor: Actor,
    address: PageAddress,
    terms: { readonly reviewer: string; readonly days: number },
    network: Network,
  ): Promise<Result<string, Refusal>>;
  withdraw(actor: Actor, pageId: string, id: string): Promise<Result<void, Refusal>>;
  follow(key: string, visit: Visit): Promise<SharedDraft | undefined>;
}

export const LINK_DAYS = [1, 7, 30] as const;

/** The key alone names the page, so the path tells nothing and outlasts a change of address. */
const PATHS = {
  content: ['draft'],
  system: ['draft'],
  story: [STORIES_SEGMENT, 'draft'],
  mediaRelease: [RELEASES_SEGMENT, 'draft'],
};

export function createDraftLinks(ports: DraftPorts & { readonly draftLinkStore: DraftLinkStore }): DraftLinks {
  const { draftLinkStore: links, publishingStore: store, signer, ids, clock } = ports;
  const fingerprintOf = (key: string): string => signer.fingerprint('draft-link', key);
  const isLive = ({ expiresAt }: DraftLink): boolean => expiresAt > timestamp(clock);

  return {
    async list(actor, pageId) {
      const [page] = await ports.pageOutlines.byIds([pageId]);
      if (!may(actor, 'edit-content') || (page && !worksOn(actor, page.facts.siteId))) return fail('forbidden');
      return ok((await links.of(pageId)).filter(isLive).map(({ fingerprint: _fingerprint, ...link }) => link));
    },

    share: (actor, { pageId, language }, { reviewer, days }, network) =>
      writeDrafts<string, Refusal>(actor, ports, async (note) => {
        const draft = (await store.page(pageId))?.draft;
        const site = draft && siteById(network, draft.facts.siteId);
        if (!draft?.texts[language] || draft.facts.isBinned || !site) return fail('page-gone');
        if (!reaches(actor, site.id, [language])) return fail('forbidden');

        const key = ids.secret();
        const expiresAt = timestamp(clock, days * DAY);
        await links.add({
          id: ids.next(),
          pageId,
          language,
          expiresAt,
          fingerprint: fingerprintOf(key),
          reviewer: tidyLine(reviewer),
          author: actor.name,
        });
        note({ action: 'share draft', subject: pageId, detail: `${language} until ${expiresAt}` });
        const place = { site, locale: nearestLocale(network, site, language) };
        return ok(`${urlAt(place, PATHS[draft.facts.kind])}?${DRAFT_KEY_PARAMETER}=${key}`);
      }),

    withdraw: (actor, pageId, id) =>
      writeDrafts<void, Refusal>(actor, ports, async (note) => {
        const [page, link] = [await store.page(pageId), (await links.of(pageId)).find((one) => one.id === id)];
        if (!page || !link) return ok();
        if (!reaches(actor, page.draft.facts.siteId, [link.language])) return fail('forbidden');
        await links.remove(id);
        note({ action: 'withdraw draft', subject: pageId, detail: link.language });
        return ok();
      }),

    async follow(key, visit) {
      const link = await links.find(fingerprintOf(key));
      if (!link || !isLive(link)) return undefined;
      const { pageId, language } = link;
      const branch = (await draftBranchesOf([pageId], store)).map(summaryOfDraft);
      const draft = branch.find(({ id }) => id === pageId);
      if (!draft?.headings[language]) return undefined;

      // Beneath an unpublished page it stands at the top level, so that that page does not show. The placeholder keeps secret addresses secret.
      const isAdrift = draft.kind === 'content' && !visit.tree.byId(draft.parentId ?? '');
      const page = {
        ...draft,
        ...(isAdrift && { parentId: undefined }),
        headings: { [language]: draft.headings[language] },
      };
      const others = visit.tree.pages.filter(({ id }) => id !== pageId);
      const tokens = Object.fromEntries(visit.network.sites.map(({ id }) => [id, TOKEN_SLUG]));
      const tree = buildPageTree([...others, page], tokens, visit.locale.fallbackLanguage);
      return (
        tree.byId(pageId) && {
          page,
          visit: { ...visit, tree, staff: undefined, stage: 'DRAFT', isPreview: true, draftKey: key },
        }
      );
    },
  };
}
