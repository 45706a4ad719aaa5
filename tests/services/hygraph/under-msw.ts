import { connectToHygraph, type HygraphOptions } from '~/adapters/graphql/content/hygraph';
import { createHygraphContent } from '~/adapters/graphql/content/hygraph-content';
import { createHygraphTranslations } from '~/adapters/graphql/content/hygraph-translations';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import { INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { recordingLogger } from '../../support/fakes';
import { mockNetwork } from '../under-msw';
import { createProject, type ProjectOptions } from './create-project';
import { localeIdOf, TOKENS } from './project';

type Options = Partial<HygraphOptions> & Partial<Pick<ProjectOptions, 'plan' | 'library'>>;

/** Call it at the top of a test file. Each `open` then gives the real adapter on a project of its own. */
export function hygraphUnderMsw() {
  const network = mockNetwork();
  let projects = 0;

  function open(
    snapshot: ContentSnapshot,
    { plan, library = { read: async () => undefined }, fallbackLanguage = 'en', ...options }: Options = {},
  ) {
    const project = createProject({
      baseUrl: `https://project-${++projects}.hygraph.test`,
      snapshot,
      library,
      plan,
      defaultLanguage: fallbackLanguage,
    });
    network.use(...project.handlers);
    const logger = recordingLogger();
    const hygraph = connectToHygraph(
      {
        endpoint: project.endpoint,
        token: TOKENS.everyStage,
        fallbackLanguage,
        locales: Object.fromEntries(INTERFACE_LANGUAGES.map((language) => [language, localeIdOf(language)])),
        timeoutMs: 30_000,
        concurrency: 4,
        backoffMs: [],
        ...options,
      },
      logger,
    );
    return {
      ...project,
      logger,
      content: createHygraphContent(hygraph, (_key, load) => load()),
      translations: createHygraphTranslations(hygraph),
    };
  }

  return { network, open };
}
