import { SCHEDULER, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import { mediaTag } from '~/domain/content/cache-tags';
import type { ContentEvents } from '~/domain/content/content-changed';
import { fileOwner, pageOwner, publicMediaOf } from '~/domain/content/files/public-media';
import type { ImportLedger } from '~/domain/content/import/import-ports';
import type { GuardPorts } from '~/domain/content/import/store-content';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { languagesOf } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import { ok, type Result } from '~/domain/shared/result';
import type { PageNotes } from './drafts/editing-stores';
import { editionOf, isOnSite } from './edition';
import { withLaterGuards } from './later-guards';
import { neighbourhoodOf } from './neighbourhood';
import { tagsOutdatedBy } from './outdated-tags';
import { planChange } from './plan-change';
import type { Obstacle, PageChange, PageHistory, PublishingStore, Schedule } from './publishing-store';
import { addVersion, type PageVersions } from './versions/page-versions';

export interface ChangePorts extends GuardPorts {
  readonly importLedger: Pick<ImportLedger, 'lock'>;
  readonly publishingStore: PublishingStore;
  readonly pageHistory: PageHistory;
  readonly pageVersions: PageVersions;
  readonly pageNotes: PageNotes;
  readonly schedule: Schedule;
  readonly write: Write;
  readonly contentEvents: ContentEvents;
  readonly clock: Clock;
  readonly logger: Logger;
}

export type Note = (deed: Deed) => void;

/** A write during which no import and no other instance changes a page. */
export function exclusively<Value, Refusal>(
  actor: Actor,
  ports: ChangePorts,
  work: (note: Note) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal | 'forbidden'>> {
  return ports.write(actor, 'publish', async (note) => {
    await ports.importLedger.lock();
    return work(note);
  });
}

/** Call it within `exclusively`. */
export async function makeChange(change: PageChange, ports: ChangePorts, note: Note): Promise<Result<void, Obstacle>> {
  const plan = planChange(await neighbourhoodOf(change, ports.publishingStore), change, ports.embargo);
  if (!plan.ok) return plan;

  const { pageId, action, editions, author } = change;
  const { page, after, affectedIds } = plan.value;
  const languages = languagesOf(editions).filter((language) => !isOnSite(page, language, editions[language] ?? null));
  if (languages.length === 0) return ok();

  const madeAt = timestamp(ports.clock);
  for (const language of languages) {
    const edition = editions[language] ?? null;
    const revision = { before: editionOf(page.published, language), after: edition, madeAt };
    await (action === 'rollback'
      ? ports.pageHistory.pop(pageId, language)
      : ports.pageHistory.push(pageId, language, revision));
    await addVersion(pageId, language, { ...revision, author }, ports.pageVersions);
  }
  await ports.publishingStore.write(plan.value, madeAt);
  const owners = [...affectedIds.map(pageOwner), ...after.files.map(({ slug }) => fileOwner(slug))];
  const closedMedia = await ports.publicMediaStore.replace(publicMediaOf(after, ports.embargo), owners);
  await ports.contentEvents.raise({
    scopes: ['content'],
    tags: [...tagsOutdatedBy(plan.value), ...closedMedia.map(mediaTag)],
  });
  note({ action, subject: pageId, detail: languages.join(', ') });
  return ok();
}

/** Each leaves the schedule in the transaction that makes it, so it is made once however many instances look. */
export async function makeDueChanges(ports: ChangePorts): Promise<void> {
  const { schedule, clock, logger } = ports;
  while (await schedule.nextDue(timestamp(clock))) {
    await exclusively(SCHEDULER, ports, async (note) => {
      const change = await schedule.nextDue(timestamp(clock));
      if (!change) return ok();
      const content = await neighbourhoodOf(change, ports.publishingStore);
      const outcome = await makeChange(withLaterGuards(change, content), ports, note);
      if (outcome.ok) {
        await schedule.remove(change.id);
      } else {
        await schedule.markFailed(change.id, outcome.error);
        logger.error('A scheduled change could not be made', { pageId: change.pageId, obstacle: outcome.error });
      }
      return outcome;
    });
  }
}
