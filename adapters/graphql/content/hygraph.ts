import type { TadaDocumentNode } from 'gql.tada';
import type { Language } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import { createGraphqlClient, type GraphqlClient, type GraphqlClientOptions } from '../client';
import { createLocales, type LocaleIds, type Locales } from './locales';
import { readAllPages } from './paging';

export interface HygraphOptions extends Omit<GraphqlClientOptions, 'service' | 'headers'> {
  readonly token?: string;
  readonly locales: LocaleIds;
  readonly fallbackLanguage: Language;
}

/** One project's Content API. */
export interface Hygraph {
  readonly client: GraphqlClient;
  readonly locales: Locales;
  readonly logger: Logger;
  /** Reads every list to its end. Each entry comes in the first of the `locales` that it has, or not at all. */
  read<Data, Variables extends object>(
    query: TadaDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
    locales: readonly string[],
  ): Promise<Data>;
}

export function connectToHygraph(
  { token, locales: ids, fallbackLanguage, ...options }: HygraphOptions,
  logger: Logger,
): Hygraph {
  const client = createGraphqlClient({
    ...options,
    service: 'Hygraph',
    headers: token === undefined ? {} : { authorization: `Bearer ${token}` },
  });

  return {
    client,
    logger,
    locales: createLocales(ids, fallbackLanguage),
    read: (query, variables, locales) =>
      readAllPages(query, (skips) =>
        client.request(query, { ...variables, ...skips }, { 'gcms-locales': locales.join(', ') }),
      ),
  };
}
