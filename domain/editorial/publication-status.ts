import { idOf } from '~/domain/content/import/import-entries';
import type { StagedPage } from '~/domain/content/import/snapshot';
import type { Timestamp } from '~/domain/shared/clock';
import { languagesOf, type Language, type Localized } from '~/domain/shared/language';
import {
  editionOf,
  hasPendingChanges,
  isOnSite,
  isSameEdition,
  sourceLanguageOf,
  stateOf,
  type PublicationState,
} from './edition';
import type { PageHistory, PublishingStore, Revision, Schedule, ScheduledChange } from './publishing-store';

export interface LanguageStatus {
  readonly language: Language;
  readonly state: PublicationState;
  readonly isSource: boolean;
  /** When the step was made that going back would undo. Absent if there is none. */
  readonly changedAt?: Timestamp;
}

export interface ScheduleEntry extends Omit<ScheduledChange, 'editions' | 'liveFacts'> {
  readonly languages: readonly Language[];
  /** The draft was edited after the approval, and that edit will not go live. */
  readonly isBehindDraft: boolean;
}

/** Where the embedded store's pages stand. */
export interface PublicationStatus {
  languages(pageId: string): Promise<LanguageStatus[]>;
  /** The published pages whose draft holds something that visitors lack. */
  changedPageIds(): Promise<string[]>;
  languagesOf(page: StagedPage): Promise<LanguageStatus[]>;
  /** Of one page, or of all. */
  scheduled(pageId?: string): Promise<ScheduleEntry[]>;
}

interface StatusPorts {
  readonly publishingStore: PublishingStore;
  readonly pageHistory: PageHistory;
  readonly schedule: Schedule;
}

export function createPublicationStatus({ publishingStore, pageHistory, schedule }: StatusPorts): PublicationStatus {
  async function entryOf({ editions, liveFacts: _liveFacts, ...change }: ScheduledChange): Promise<ScheduleEntry> {
    const languages = languagesOf(editions);
    const page = change.action === 'publish' ? await publishingStore.page(change.pageId) : undefined;
    const isBehindDraft = languages.some(
      (language) => page && !isSameEdition(page, language, editions[language] ?? null, editionOf(page.draft, language)),
    );
    return { ...change, languages, isBehindDraft };
  }

  async function statusesOf(page: StagedPage): Promise<LanguageStatus[]> {
    const history = await pageHistory.latest(idOf(page));
    return languagesOf(page.draft.texts).map((language) => ({
      language,
      state: stateOf(page, language),
      isSource: language === sourceLanguageOf(page),
      changedAt: revisionToUndo(page, language, history)?.madeAt,
    }));
  }

  return {
    languagesOf: statusesOf,

    async languages(pageId) {
      const page = await publishingStore.page(pageId);
      return page ? statusesOf(page) : [];
    },
    changedPageIds: async () => (await publishingStore.possiblyChangedPages()).filter(hasPendingChanges).map(idOf),
    scheduled: async (pageId) =>
      Promise.all((await schedule.list()).filter((change) => change.pageId === (pageId ?? change.pageId)).map(entryOf)),
  };
}

/** None once an import has replaced the text: what came before the last step is then not the previous version. */
export function revisionToUndo(
  page: StagedPage,
  language: Language,
  history: Localized<Revision>,
): Revision | undefined {
  const revision = history[language];
  return revision && isOnSite(page, language, revision.after) ? revision : undefined;
}
