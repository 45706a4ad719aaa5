import { may, reaches, type Actor } from '~/domain/access/actor';
import type { StagedPage } from '~/domain/content/import/snapshot';
import type { Visit } from '~/domain/content/visit';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { timestamp, type Timestamp } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import { languagesOf, type Language, type Localized } from '~/domain/shared/language';
import { instantOf, type TimeFault } from '~/domain/shared/local-time';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import type { TranslationPort } from '~/domain/translation/translation-port';
import { holdsUnpublishedSource } from '~/domain/translation/unpublished-source';
import { editionOf, isOnSite, sourceLanguageOf, type Edition } from './edition';
import { exclusively, makeChange, type ChangePorts, type Note } from './make-change';
import { neighbourhoodOf } from './neighbourhood';
import { planChange } from './plan-change';
import { revisionToUndo } from './publication-status';
import type { Obstacle, PageChange, PublishingAction, Revision } from './publishing-store';
import { consequencesOf, outcomesOf, type Consequences, type Outcome, type ReviewSources } from './review';
import { closeRequests, findingsOf, type Findings } from './reviews/findings';

export interface PublishingRequest {
  readonly pageId: string;
  readonly action: PublishingAction;
  readonly languages: readonly Language[];
}

export interface Review extends Consequences {
  readonly outcomes: readonly Outcome[];
  /** Only for a publication. */
  readonly findings?: Findings;
  /** Stands for exactly the texts reviewed. */
  readonly approval: string;
}

export interface Confirmation extends PublishingRequest {
  readonly approval: string;
  /** On the company's clocks. Without one, the change is made at once. */
  readonly localTime?: string;
}

export type PublishingRefusal =
  | Obstacle
  | TimeFault
  | 'forbidden'
  | 'nothing-to-do'
  | 'changed-since-review'
  | 'time-past'
  | 'unpublished-source';

/** Every change is reviewed first, and then confirmed. */
export interface Publishing {
  review(actor: Actor, request: PublishingRequest, visit: Visit): Promise<Result<Review, PublishingRefusal>>;
  /** `dueAt` is when visitors will see it, if not at once. */
  confirm(actor: Actor, confirmation: Confirmation): Promise<Result<{ readonly dueAt?: Timestamp }, PublishingRefusal>>;
  /** `too-late` if it has been made, or cancelled, meanwhile. */
  cancel(actor: Actor, scheduledId: string): Promise<Result<void, 'forbidden' | 'too-late'>>;
}

export interface PublishingPorts extends ChangePorts, ReviewSources {
  readonly translationPort: Pick<TranslationPort, 'pages'>;
  readonly signer: Signer;
  readonly ids: Ids;
}

export function createPublishing(ports: PublishingPorts, timeZone: string): Publishing {
  const approvalOf = (change: PageChange): string => ports.signer.fingerprint('approval', canonicalJson(change));

  async function changeFor(
    actor: Actor,
    { pageId, action, languages }: PublishingRequest,
  ): Promise<Result<PageChange, PublishingRefusal>> {
    const page = await ports.publishingStore.page(pageId);
    if (!page || page.draft.facts.isBinned) return fail('page-gone');
    if (!reaches(actor, page.draft.facts.siteId, languages)) return fail('forbidden');
    const history = await ports.pageHistory.latest(pageId);
    const editions: Partial<Record<Language, Edition | null>> = {};
    for (const language of languages) {
      const edition = editionFor(action, page, language, history);
      if (edition !== undefined) editions[language] = edition;
    }
    if (languagesOf(editions).length === 0) return fail('nothing-to-do');
    const change = { pageId, action, editions };
    return (await revealsSourceDraft(change, page)) ? fail('unpublished-source') : ok(change);
  }

  async function revealsSourceDraft({ pageId, action, editions }: PageChange, page: StagedPage): Promise<boolean> {
    if (action !== 'publish' || editions[sourceLanguageOf(page)]) return false;
    const [draft] = await ports.translationPort.pages([pageId]);
    return languagesOf(editions).some((language) => draft && holdsUnpublishedSource(draft, language, page.published));
  }

  async function answerRequests({ pageId, action, editions }: PageChange): Promise<void> {
    if (action === 'publish') await closeRequests(pageId, languagesOf(editions), ports.pageNotes);
  }

  async function putOnSchedule(change: PageChange, localTime: string, note: Note): ReturnType<Publishing['confirm']> {
    const dueAt = instantOf(localTime, timeZone);
    if (!dueAt.ok) return dueAt;
    if (dueAt.value <= timestamp(ports.clock)) return fail('time-past');
    const liveFacts = (await ports.publishingStore.page(change.pageId))?.published?.facts;
    const entry = { ...change, dueAt: dueAt.value, liveFacts };
    const isRepeat = (await ports.schedule.list()).some(
      ({ id: _id, ...other }) => canonicalJson({ ...other, author: entry.author }) === canonicalJson(entry),
    );
    if (!isRepeat) {
      await ports.schedule.add({ ...entry, id: ports.ids.next() });
      note({
        action: `schedule ${change.action}`,
        subject: change.pageId,
        detail: `${languagesOf(change.editions).join(', ')} at ${dueAt.value}`,
      });
    }
    await answerRequests(change);
    return ok({ dueAt: dueAt.value });
  }

  return {
    async review(actor, request, visit) {
      if (!may(actor, 'publish')) return fail('forbidden');
      const change = await changeFor(actor, request);
      if (!change.ok) return change;
      const plan = planChange(await neighbourhoodOf(change.value, ports.publishingStore), change.value, ports.embargo);
      if (!plan.ok) return plan;

      return ok({
        ...(await consequencesOf(change.value, plan.value, visit, ports)),
        outcomes: outcomesOf(change.value, plan.value, await ports.pageHistory.latest(request.pageId), visit),
        findings:
          request.action === 'publish' ? await findingsOf(plan.value.page, change.value.editions, ports) : undefined,
        approval: approvalOf(change.value),
      });
    },

    confirm: (actor, { approval, localTime, ...request }) =>
      exclusively(actor, ports, async (note): ReturnType<Publishing['confirm']> => {
        const change = await changeFor(actor, request);
        if (!change.ok) return change;
        if (approval !== approvalOf(change.value)) return fail('changed-since-review');
        const approved = { ...change.value, author: actor.name };
        if (localTime !== undefined) {
          // By then the version before may be another.
          return request.action === 'rollback' ? fail('time-invalid') : putOnSchedule(approved, localTime, note);
        }
        const outcome = await makeChange(approved, ports, note);
        if (!outcome.ok) return outcome;
        await answerRequests(approved);
        const live = (await ports.publishingStore.page(request.pageId))?.published;
        return ok({ dueAt: live && ports.embargo(live.facts) });
      }),

    cancel: (actor, scheduledId) =>
      exclusively(actor, ports, async (note) => {
        const change = (await ports.schedule.list()).find(({ id }) => id === scheduledId);
        const page = change && (await ports.publishingStore.page(change.pageId));
        if (page && !reaches(actor, page.draft.facts.siteId, languagesOf(change.editions))) return fail('forbidden');
        if (!change || !(await ports.schedule.remove(scheduledId))) return fail('too-late');
        note({ action: `cancel ${change.action}`, subject: change.pageId, detail: change.dueAt });
        return ok();
      }),
  };
}

/** Nothing where the action does not apply to the language. */
function editionFor(
  action: PublishingAction,
  page: StagedPage,
  language: Language,
  history: Localized<Revision>,
): Edition | null | undefined {
  const draft = editionOf(page.draft, language);
  switch (action) {
    case 'publish':
      return draft && !isOnSite(page, language, draft) ? draft : undefined;
    case 'unpublish':
      // Also one that is not on the site yet, whose publication may be scheduled for before.
      return draft ? null : undefined;
    case 'rollback':
      return revisionToUndo(page, language, history)?.before;
  }
}
