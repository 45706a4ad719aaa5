import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Installation } from '~/composition/installation';
import type { Visitor } from '~/domain/access/visitor';
import type { Block } from '~/domain/content/blocks/blocks';
import type { Visit } from '~/domain/content/visit';
import { EVERY_BLOCK, PHOTO } from '../../contracts/content/blocks';
import { PAGES, pageText, publishedPage } from '../../contracts/content/pages';
import { SNAPSHOT } from '../../contracts/content/snapshot';
import { hygraphUnderMsw } from '../../services/hygraph/under-msw';
import { openTestInstallation } from '../../support/test-installation';
import { ABOUT, page, siteWith, SVG } from '../site-folder/small-site';

const ASSET = 'https://eu-west-2.graphassets.com/environment1/PriceList2026';
const link = { kind: 'external', url: ASSET, text: 'Prices' } as const;
const blocks: Block[] = [
  ...Object.values(EVERY_BLOCK),
  { type: 'callToAction', id: 'button', title: 'Prices', links: [link] },
  {
    type: 'richText',
    id: 'prose',
    body: [{ type: 'paragraph', children: [{ type: 'link', link, children: [{ type: 'text', text: 'Prices' }] }] }],
  },
];
const texts = (slug: string) => ({ en: { ...pageText(slug, blocks), image: PHOTO } });
const pages = [
  ...PAGES,
  publishedPage('open', texts('open')),
  publishedPage('dealers', texts('dealers'), { protection: { kind: 'role', role: 'dealer' } }),
];

const hygraph = hygraphUnderMsw();
let assetHost: string;
let installation: Installation;
let visit: Visit;
beforeAll(async () => {
  const { environment, endpoint } = hygraph.open({ ...SNAPSHOT, pages });
  assetHost = new URL(endpoint).origin;
  installation = await openTestInstallation({ environment });
  const { main } = await get('sites').network();
  visit = await get('sites').publicVisit({ site: main, locale: main.defaultLocale });
});
afterAll(() => installation.close());

const get: Installation['get'] = (name) => installation.get(name);
const shown = async (id: string) => JSON.stringify(await get('pages').show(visit.tree.byId(id)!, visit));
const visitorWith = (...roles: string[]) => ({ isEditor: false, user: async () => ({ roles }) }) as unknown as Visitor;

test("a guarded page shows none of Hygraph's addresses, not even one that an editor pasted into a link", async () => {
  for (const address of [ASSET, assetHost]) {
    expect(await shown('open')).toContain(address);
    expect(await shown('dealers')).not.toContain(address);
  }
});

test('its link leads those who may see the page to the asset, and no one else', async () => {
  const index = Number(/"to":"\/api\/page-media\/dealers\/en\/(\d+)/.exec(await shown('dealers'))?.[1]);
  const sourceFor = (visitor: Visitor) =>
    get('pageFiles').mediaUrl({ pageId: 'dealers', language: 'en', index }, visit, visitor);
  expect([await sourceFor(visitorWith('dealer')), await sourceFor(visitorWith())]).toEqual([ASSET, undefined]);
});

test("the site folder's copy of a picture is not served, since Hygraph may guard it by now", async () => {
  await get('siteTransfer').seed(siteWith({ [ABOUT]: page('about', '![](media/plan.svg)'), 'media/plan.svg': SVG }));
  const address = /\/media\/\w+\/plan.svg/.exec(JSON.stringify(await get('contentStore').read()))![0];
  expect(await get('isPublicMedia')(address)).toBe(false);
});
