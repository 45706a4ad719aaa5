import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withFileAccess } from '~/domain/content/files/file-access';
import { fileOwner, pageOwner, publicMediaOf } from '~/domain/content/files/public-media';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import { mentionsOf } from '~/domain/content/pages/mentions';
import type { PageDocument } from '~/domain/content/pages/page';
import { editionOf } from '~/domain/editorial/edition';
import { neighbourhoodOf } from '~/domain/editorial/neighbourhood';
import { planChange, type Plan } from '~/domain/editorial/plan-change';
import type { PublishingStore } from '~/domain/editorial/publishing-store';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const FILES = ['one', 'two', 'three'];
const noEmbargo = () => undefined;
const mediaUrl = (number: number) => `/media/${String(number).repeat(32)}/file.pdf`;

const outline = fc.record({
  parent: fc.option(fc.constantFrom(...IDS), { nil: undefined, freq: 2 }),
  slug: fc.constantFrom('x', 'y', 'z', 'w', 'v'),
  protection: fc.constantFrom('none', 'none', 'password'),
  fileSlugs: fc.subarray(FILES, { maxLength: 1 }),
});
type Outline = typeof outline extends fc.Arbitrary<infer Value> ? Value : never;

function documentOf(id: string, { parent, slug, protection, fileSlugs }: Outline) {
  // A parent comes earlier, so there is no cycle.
  const parentId = parent !== undefined && parent < id ? parent : undefined;
  const facts = { id, parentId, kind: 'content', pageType: 'Content', siteId: 'main', countries: [] };
  const image = { url: mediaUrl(5 + (slug.charCodeAt(0) % 3)), alt: '' };
  return {
    facts: { ...facts, protection: { kind: protection }, translationSourceLanguage: 'en' },
    texts: { en: { title: id, slug, image, blocks: [{ id: 'files', type: 'downloads', fileSlugs }] } },
  } as unknown as PageDocument;
}

/** A draft, and what is published of it: nothing, the same but for its files, or anything. */
const stages = fc.tuple(outline, outline, fc.constantFrom('none', 'blocks', 'blocks', 'other'));

const site = fc
  .tuple(fc.array(stages, { minLength: IDS.length, maxLength: IDS.length }), fc.option(fc.constantFrom(...IDS)))
  .map(([all, menuPage]) => {
    const pages = all.map(([draft, other, live], index) => ({
      draft: documentOf(IDS[index]!, draft),
      published:
        live === 'none'
          ? undefined
          : documentOf(IDS[index]!, live === 'other' ? other : { ...draft, fileSlugs: other.fileSlugs }),
    }));
    const fileItem = { link: { kind: 'path', path: '/file/three' }, items: [] };
    const items = menuPage ? [{ link: { kind: 'page', pageId: menuPage }, items: [fileItem] }] : [];
    const navigation = { header: { topItems: [], homeItems: [] }, footer: { sections: [{ items }] } };
    const authored = {
      fallbackLanguage: 'en',
      portalSegment: 'mykomax',
      system: { countries: [], languages: [], sites: [{ id: 'main', domains: [] }] },
      navigations: { main: { en: navigation } },
      files: FILES.map((slug, index) => ({ slug, url: mediaUrl(index), gated: false })),
      pages,
      redirects: [],
      storyCategories: [],
      storyContacts: [],
      news: [],
    } as unknown as ContentSnapshot;
    return withFileAccess(authored, { ...authored, pages: [], files: [] }, noEmbargo);
  });

function storeOf({ pages, ...records }: ContentSnapshot) {
  const store: Pick<PublishingStore, 'records' | 'pages' | 'mentioning'> = {
    records: async () => records,
    pages: async (ids) => pages.filter(({ draft }) => ids.includes(draft.facts.id)),
    mentioning: async (mentions) =>
      pages
        .filter(({ draft, published = draft }) =>
          [draft, published].flatMap(mentionsOf).some((one) => mentions.includes(one)),
        )
        .map(({ draft }) => draft.facts.id),
  };
  return store as PublishingStore;
}

const mediaOf = (content: ContentSnapshot) => publicMediaOf(content, noEmbargo);
const sorted = (values: readonly unknown[]) => values.map((value) => JSON.stringify(value)).toSorted();
const writesOf = ({ published, files, addedRedirects }: Plan) => [published, files, sorted(addedRedirects)];

it("a change planned on a page's neighbourhood does what it would on the whole site", async () => {
  await fc.assert(
    fc.asyncProperty(site, fc.nat(IDS.length - 1), fc.boolean(), async (whole, index, isPublishing) => {
      const edition = isPublishing ? editionOf(whole.pages[index]!.draft, 'en') : null;
      const change = { pageId: IDS[index]!, action: 'publish', editions: { en: edition } } as const;
      const expected = planChange(whole, change, noEmbargo);
      const plan = planChange(await neighbourhoodOf(change, storeOf(whole)), change, noEmbargo);
      expect(plan.ok || plan.error).toBe(expected.ok || expected.error);
      if (!expected.ok || !plan.ok) return;

      expect(writesOf(plan.value)).toEqual(writesOf(expected.value));
      const { affectedIds, after } = plan.value;
      const owners = [...affectedIds.map(pageOwner), ...after.files.map(({ slug }) => fileOwner(slug))];
      const media = [
        ...mediaOf(whole).filter(({ owner }) => !owners.includes(owner)),
        ...mediaOf(after).filter(({ owner }) => owners.includes(owner)),
      ];
      expect(sorted(media)).toEqual(sorted(mediaOf(expected.value.after)));
    }),
    { seed: 20_261_231, numRuns: 600 },
  );
});
