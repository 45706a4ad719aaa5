import type { EntryContext, ServerBuild } from 'react-router';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { areaIn, isDataRequest, type RouterContext } from './request.server';

// A public page sends no loader data, but the router encodes all that a loader returns. So that data goes round it.

type Route = NonNullable<ServerBuild['routes'][string]>;

const setAsideIn = memoizeByIdentity((_context: RouterContext): Record<string, unknown> => ({}));

/** Not a response, nor data that comes with a status. */
const isPlainData = (value: unknown): boolean => value instanceof Object && value.constructor === Object;

function settingDataAside(route: Route): Route {
  const { loader, default: Page } = route.module;
  if (!loader || !Page) return route;
  const settingAside: typeof loader = async (args) => {
    const loaded = await loader(args);
    if (!isPlainData(loaded) || isDataRequest(args.request) || areaIn(args.context) !== 'public') return loaded;
    setAsideIn(args.context)[route.id] = loaded;
    return null;
  };
  return { ...route, module: { ...route.module, loader: settingAside } };
}

export function withPublicDataSetAside(routes: ServerBuild['routes']): ServerBuild['routes'] {
  return Object.fromEntries(Object.entries(routes).map(([id, route]) => [id, route && settingDataAside(route)]));
}

export function withPublicDataBack(entry: EntryContext, context: RouterContext): EntryContext {
  const loaderData = { ...entry.staticHandlerContext.loaderData, ...setAsideIn(context) };
  return { ...entry, staticHandlerContext: { ...entry.staticHandlerContext, loaderData } };
}
