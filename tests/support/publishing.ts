import { createPageDocuments } from '~/adapters/sql/content/page-documents';
import { openInstallation } from '~/composition/installation';
import { OPERATOR } from '~/domain/access/actor';
import type { PageDocument } from '~/domain/content/pages/page';
import type { TestServer } from './server';

/** Edits a draft in a server's store and publishes it, as another instance would. Without an edit, it unpublishes. */
export async function publishOn(
  { environment }: TestServer,
  pageId: string,
  edit?: (draft: PageDocument) => PageDocument,
) {
  const installation = await openInstallation({ environment });
  try {
    const { database, publishingStore, publishing, sites } = installation.resolveAll();
    const { draft } = (await publishingStore.page(pageId))!;
    if (edit) await createPageDocuments(database).write('DRAFT', edit(draft), new Date().toISOString());
    const { main } = await sites.network();
    const request = { pageId, action: edit ? 'publish' : 'unpublish', languages: Object.keys(draft.texts) } as const;
    const review = await publishing!.review(
      OPERATOR,
      request,
      await sites.publicVisit({ site: main, locale: main.defaultLocale }),
    );
    const outcome = review.ok ? await publishing!.confirm(OPERATOR, { ...request, ...review.value }) : review;
    if (!outcome.ok) throw new Error(outcome.error);
  } finally {
    await installation.close();
  }
}

export const inEnglish =
  (change: object) =>
  ({ facts, texts }: PageDocument): PageDocument => ({
    facts,
    texts: { ...texts, en: { ...texts['en']!, ...change } },
  });
