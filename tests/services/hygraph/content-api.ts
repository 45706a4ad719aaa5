import { setImmediate as nextTurn } from 'node:timers/promises';
import { getOperationAST, parse } from 'graphql';
import { http, type RequestHandler } from 'msw';
import type { Language } from '~/domain/shared/language';
import { answerGraphql, graphqlRefusal, type GraphqlBody } from '../graphql-handler';
import { mutationResolvers } from './mutation-resolvers';
import { languageOf, TOKENS, type Plan } from './project';
import { queryResolvers, type RequestContext } from './query-resolvers';
import { schema } from './schema/generate-schema';
import type { Store } from './store';

/** The Content API over a store, within the limits of a plan. */
export function contentApi(endpoint: string, store: Store, plan: Plan, defaultLanguage: Language): RequestHandler {
  const resolvers = { ...queryResolvers(schema, store), ...mutationResolvers(store, defaultLanguage) };
  let arrivals: number[] = [];
  let runningOperations = 0;

  return http.post(endpoint, async ({ request }) => {
    const body = await request.clone().text();
    const context = admit(request.headers, body, plan);
    if (context instanceof Response) return context;

    const now = performance.now();
    arrivals = arrivals.filter((time) => now - time < 1000);
    if (arrivals.length >= plan.requestsPerSecond) return graphqlRefusal(429, 'too many requests');
    arrivals.push(now);

    const operations = countOperations(body);
    if (runningOperations + operations > plan.concurrentOperations) {
      return graphqlRefusal(429, 'too many concurrent operations');
    }
    runningOperations += operations;
    try {
      // Without a wait, requests would never overlap here.
      await nextTurn();
      return await answerGraphql(request, { schema, resolvers, context: () => context });
    } finally {
      runningOperations -= operations;
    }
  });
}

function admit(headers: Headers, body: string, plan: Plan): RequestContext | Response {
  const token = headers.get('authorization')?.replace(/^Bearer /, '');
  if (token !== undefined && token.split('.').length !== 3) return graphqlRefusal(400, 'the token is malformed');
  if (!Object.values(TOKENS).includes(token ?? '')) return graphqlRefusal(401, 'no valid token was sent');
  const largest = /"query":"mutation\b/.test(body) ? plan.mutationBytes : plan.queryBytes;
  if (Buffer.byteLength(body) > largest) return graphqlRefusal(413, 'the request is too large');

  const readsDrafts = token === TOKENS.everyStage;
  if (!readsDrafts && /"stage":"DRAFT"|stage: ?DRAFT/.test(body)) return graphqlRefusal(403, 'not allowed');

  const locales = headers.get('gcms-locales')?.split(/, */);
  const unknown = locales?.find((locale) => !languageOf(locale));
  if (unknown !== undefined) return graphqlRefusal(400, `the project has no locale ${unknown}`);
  return { locales, readableStages: readsDrafts ? ['DRAFT', 'PUBLISHED'] : ['PUBLISHED'] };
}

/** Each top-level field counts against the limit on concurrency. A request that cannot be read is refused later. */
function countOperations(body: string): number {
  try {
    const { query } = JSON.parse(body) as GraphqlBody;
    return getOperationAST(parse(query))?.selectionSet.selections.length ?? 1;
  } catch {
    return 1;
  }
}
