import { unescape } from 'node:querystring';
import { LRUCache } from 'lru-cache';
import { createRequestHandler, type RequestHandler, type ServerBuild } from 'react-router';

type Routes = ServerBuild['routes'];

/** The fixed segments of a route and its ancestors. No address without one of them can match it. */
function wordsOf(routes: Routes, id: string | undefined): string[] {
  const route = id === undefined ? undefined : routes[id];
  if (!route) return [];
  const segments = (route.path ?? '').toLowerCase().split('/');
  return [...wordsOf(routes, route.parentId), ...segments.filter((segment) => /^[^:*?]+$/.test(segment))];
}

/** The router tries its hundreds of routes one by one, twice for each request. So it is given only those that could match. */
export function routeRequests(build: ServerBuild, mode: string): RequestHandler {
  const routes = Object.entries(build.routes).map(([id, route]) => ({ id, route, words: wordsOf(build.routes, id) }));
  const allWords = [...new Set(routes.flatMap(({ words }) => words))];

  const handlers = new LRUCache<string, RequestHandler>({
    max: 200,
    memoMethod(joinedWords) {
      const present = joinedWords.split('/');
      const possible = routes.filter(({ words }) => words.every((word) => present.includes(word)));
      const narrowed = Object.fromEntries(possible.map(({ id, route }) => [id, route]));
      return createRequestHandler({ ...build, routes: narrowed }, mode);
    },
  });

  return (request, context) => {
    const path = unescape(new URL(request.url).pathname).toLowerCase();
    return handlers.memo(allWords.filter((word) => path.includes(word)).join('/'))(request, context);
  };
}
