import { onTestFinished } from 'vitest';
import { createPageDocuments } from '~/adapters/sql/content/page-documents';
import { openInstallation } from '~/composition/installation';
import { EDITOR, granted, OPERATOR } from '~/domain/access/actor';
import type { ContentChange } from '~/domain/content/content-changed';
import type { PageText } from '~/domain/content/pages/page';
import { makeDueChanges } from '~/domain/editorial/make-change';
import type { PublishingAction } from '~/domain/editorial/publishing-store';
import type { Language } from '~/domain/shared/language';
import { folderWith, siteWith, type Files } from '../../adapters/site-folder/small-site';
import { fakeClock } from '../../support/fakes';
import { migratedStore } from '../../support/migrated-store';

/** An editor's desk over a small site in the real store. Its clock stands at 10:00 on 2 March 2026 in Zurich. */
export async function deskWith(files: Files) {
  const clock = fakeClock('2026-03-02T09:00:00.000Z');
  // Known here, so that a test can open a second instance on the same store.
  const environment = { ...(await migratedStore(folderWith())), LOG_LEVEL: 'none' };
  const installation = await openInstallation({ environment, overrides: { clock } });
  onTestFinished(() => installation.close());
  const ports = installation.resolveAll();
  const folder = siteWith(files);
  const importSite = (from = folder, force = false) =>
    ports.siteTransfer.import(OPERATOR, from, { dryRun: false, prune: false, force }).then(granted);
  const { errors } = await importSite();
  if (errors.length > 0) throw new Error(JSON.stringify(errors));

  const events: ContentChange[] = [];
  ports.contentEvents.subscribe((change) => events.push(change));
  const publishing = ports.publishing!;

  async function visit() {
    const { main } = await ports.sites.network();
    return ports.sites.publicVisit({ site: main, locale: main.defaultLocale });
  }

  async function review(action: PublishingAction, pageId: string, ...languages: Language[]) {
    const request = { action, pageId, languages };
    const answer = await publishing.review(EDITOR, request, await visit());
    if (!answer.ok) throw new Error(answer.error);
    return {
      ...answer.value,
      confirm: (localTime?: string) =>
        publishing.confirm(EDITOR, { ...request, approval: answer.value.approval, localTime }),
    };
  }

  return {
    ports,
    environment,
    clock,
    events,
    importSite,
    visit,
    review,
    act: async (...request: Parameters<typeof review>) => (await review(...request)).confirm(),
    runSchedule: () => makeDueChanges(ports),
    /** The titles that visitors get, by language, through the cache. */
    async liveTitles(pageId: string) {
      const headings = (await visit()).tree.byId(pageId)?.headings ?? {};
      return Object.fromEntries(Object.entries(headings).map(([language, { title }]) => [language, title]));
    },
    async editDraft(pageId: string, language: Language, text: Partial<PageText>) {
      const { facts, texts } = (await ports.publishingStore.page(pageId))!.draft;
      const edited = { facts, texts: { ...texts, [language]: { ...texts[language], ...text } } };
      await createPageDocuments(ports.database).write('DRAFT', edited, clock.now().toISOString());
    },
  };
}
