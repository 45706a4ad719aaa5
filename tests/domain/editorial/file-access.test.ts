import { expect, it } from 'vitest';
import type { Visitor } from '~/domain/shared/visitor';
import { ABOUT, block, page, type Files } from '../../adapters/site-folder/small-site';
import { deskWith } from './desk';

const ABOUT_DRAFT = 'pages/main/page-about/en.draft.md';
const LIST = block('downloads', 'files: [prices]');
const FORM = block('form', 'form: whitepaper\nfile: prices');
const stranger: Visitor = {
  address: '192.0.2.1',
  isEditor: false,
  user: async () => undefined,
  cookie: () => undefined,
};

async function deskOffering(pages: Files) {
  const desk = await deskWith({
    'files.yaml': '- { slug: prices, file: media/prices.pdf, name: Prices }\n',
    'media/prices.pdf': '%PDF-1.4\n',
    ...pages,
  });
  const { pageFiles, whitepapers } = desk.ports;
  return {
    ...desk,
    downloads: async (visitor = stranger) =>
      (await pageFiles.download('prices', 'en', await desk.visit(), visitor)) !== undefined,
    requests: async () => (await whitepapers.offered('prices', await desk.visit(), stranger)) !== undefined,
  };
}

it("keeps a file in a published page's draft for editors, until it is published and after going back", async () => {
  const desk = await deskOffering({ [ABOUT_DRAFT]: page('about', LIST) });
  expect([await desk.downloads(), await desk.requests()]).toEqual([false, false]);
  expect(await desk.downloads({ ...stranger, isEditor: true })).toBe(true);

  const review = await desk.review('publish', 'page-about', 'en');
  expect(review.brokenLinks).toEqual([]);
  await review.confirm();
  expect(await desk.downloads()).toBe(true);

  await desk.act('rollback', 'page-about', 'en');
  expect(await desk.downloads()).toBe(false);
});

it.each<[string, Files]>([
  ['a protected page', { 'pages/main/page-about/page.yaml': 'protection: password', [ABOUT]: page('about', FORM) }],
  ['an unpublished page', { 'pages/main/page-plan/en.draft.md': page('plan', FORM) }],
  ["a published page's draft", { [ABOUT_DRAFT]: page('about', FORM) }],
])('gives a stranger the whitepaper of %s by neither way', async (_case, pages) => {
  const desk = await deskOffering(pages);
  expect([await desk.downloads(), await desk.requests()]).toEqual([false, false]);
});

it('leaves a public file open until the draft that puts a form before it is published', async () => {
  const desk = await deskOffering({ [ABOUT]: page('about', LIST), [ABOUT_DRAFT]: page('about', FORM) });
  expect(await desk.downloads()).toBe(true);
  await desk.act('publish', 'page-about', 'en');
  expect([await desk.downloads(), await desk.requests()]).toEqual([false, true]);
});

it('leaves a file that the navigation links to open, whatever a draft lists', async () => {
  const desk = await deskOffering({
    'navigation/main.yaml': 'header:\n  home: page-home\n  items:\n    - { title: Prices, link: /file/prices }\n',
    [ABOUT_DRAFT]: page('about', LIST),
  });
  expect(await desk.downloads()).toBe(true);
});
