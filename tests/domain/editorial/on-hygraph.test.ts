import { expect, it } from 'vitest';
import type { Stage } from '~/domain/content/pages/page';
import { createDraftOperations } from '~/domain/editorial/draft-operations';
import { createLinkCheck } from '~/domain/editorial/link-check';
import { createWorkspace } from '~/domain/editorial/workspace';
import { siteOnHygraph } from '../remote/hygraph';

const site = siteOnHygraph();
const workspace = createWorkspace({ ...site, checkLinks: createLinkCheck(site, []), publicationStatus: undefined });
const open = async (pageId: string, stage: Stage, language?: string) =>
  workspace({ pageId, stage, language }, await site.visitAt('/en'));

it.each([
  ['older', 'published'],
  ['company', 'changed'],
  ['outlook', 'unpublished'],
])('shows the page %s as %s, and leaves its publishing to Hygraph', async (pageId, state) => {
  expect((await open(pageId, 'DRAFT')).page).toMatchObject({ id: pageId, state, publication: undefined });
});

it("previews each stage at that stage's address, if the page is in it", async () => {
  const views = [open('company', 'DRAFT', 'de'), open('company', 'PUBLISHED', 'de'), open('outlook', 'PUBLISHED')];
  expect((await Promise.all(views)).map(({ previewPath }) => previewPath)).toEqual([
    '/de/firma?stage=DRAFT',
    '/de/unternehmen?stage=PUBLISHED',
    undefined,
  ]);
});

it('lists the drafts without telling where their images are', async () => {
  const answer = await createDraftOperations({ ...site, fallbackLanguage: 'en' })(
    { operationName: 'pagesQuery' },
    await site.visitAt('/en'),
  );
  expect(JSON.stringify(await site.content.pages('DRAFT'))).toContain('hygraph.test');
  expect(JSON.stringify(answer)).toContain('Title of outlook');
  expect(JSON.stringify(answer)).not.toContain('hygraph.test');
});
