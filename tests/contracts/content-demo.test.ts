import { expect, test } from 'vitest';
import { connectToHygraph } from '~/adapters/graphql/content/hygraph';
import { createHygraphContent } from '~/adapters/graphql/content/hygraph-content';
import { loadSettings } from '~/composition/settings/load-settings';
import type { ContentPort } from '~/domain/content/content-port';
import { INTERFACE_LANGUAGES, languagesOf } from '~/domain/shared/language';
import { createStandIn } from '../services/hygraph/stand-in';
import { standInUnderMsw } from '../services/under-msw';
import { recordingLogger } from '../support/fakes';
import { comparable } from './content/comparable';

const { context, endpoint, environment } = await standInUnderMsw(createStandIn);
const backend = await context.backend();
const demo = await backend.get('contentStore').read();
const logger = recordingLogger();
const embedded = backend.get('contentSource');
const remote = createHygraphContent(
  connectToHygraph({ ...loadSettings(environment).content.hygraph, endpoint, fallbackLanguage: 'en' }, logger),
  (_key, load) => load(),
);

const slugs = [...new Set(demo.files.map(({ slug }) => slug))];

// Drafts, because a published link to an unpublished page loses its id in Hygraph.
const QUESTIONS: Record<string, (content: ContentPort) => Promise<unknown>[]> = {
  'system data': (content) => [content.systemData()],
  pages: (content) => [content.pages('PUBLISHED'), content.pages('DRAFT')],
  blocks: (content) =>
    demo.pages.flatMap(({ draft }) =>
      languagesOf(draft.texts).map((language) => content.blocks(draft.facts.id, language, 'DRAFT')),
    ),
  navigations: (content) =>
    Object.entries(demo.navigations).flatMap(([siteId, versions]) =>
      languagesOf(versions).map((language) => content.navigation(siteId, language, 'DRAFT')),
    ),
  redirects: (content) => [content.redirects(demo.redirects.map(({ previousUrl }) => previousUrl))],
  files: (content) => INTERFACE_LANGUAGES.map((language) => content.files(slugs, language, 'PUBLISHED')),
  newsroom: (content) =>
    INTERFACE_LANGUAGES.flatMap((language) => [
      content.storyCategories(language),
      content.storyContacts(language),
      content.newsFeed(language),
    ]),
};

test.each(Object.entries(QUESTIONS))('Hygraph gives the demo’s %s as the embedded store does', async (_name, ask) => {
  const expected = await Promise.all(ask(embedded));
  expect(expected.flat()).not.toEqual([]);
  expect(comparable(await Promise.all(ask(remote)))).toEqual(comparable(expected));
  expect(logger.lines).toEqual([]);
});
