import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { MediaLibrary } from '~/domain/media/media';
import type { Language } from '~/domain/shared/language';
import type { StandIn } from '../stand-in';
import { createAssetHost } from './assets';
import { contentApi } from './content-api';
import { DEFAULT_PLAN, LOCALE_IDS, TOKENS, type Plan } from './project';
import { seedStore } from './seed/seed-store';
import type { Store } from './store';

export interface ProjectOptions {
  readonly baseUrl: string;
  readonly snapshot: ContentSnapshot;
  /** Holds the files that the snapshot's media addresses name. */
  readonly library: Pick<MediaLibrary, 'read'>;
  /** Of the project's default locale. */
  readonly defaultLanguage: Language;
  readonly plan?: Plan;
}

export interface HygraphProject extends StandIn {
  readonly endpoint: string;
  readonly store: Store;
}

export function createProject({
  baseUrl,
  snapshot,
  library,
  defaultLanguage,
  plan = DEFAULT_PLAN,
}: ProjectOptions): HygraphProject {
  const endpoint = `${baseUrl}/v2/project/master`;
  const assets = createAssetHost(`${baseUrl}/environment-id`, library);
  const store = seedStore(snapshot, assets, defaultLanguage);
  return {
    endpoint,
    store,
    handlers: [contentApi(endpoint, store, plan, defaultLanguage), assets.handler],
    environment: {
      HYGRAPH_ENDPOINT: endpoint,
      HYGRAPH_TOKEN: TOKENS.everyStage,
      HYGRAPH_LOCALES: LOCALE_IDS.join(','),
      HYGRAPH_REQUESTS_PER_SECOND: String(plan.requestsPerSecond),
    },
  };
}
