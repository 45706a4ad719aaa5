import type { RouterContextProvider } from 'react-router';
import { actorOf, type Actor } from '~/domain/access/actor';
import type { Visitor } from '~/domain/access/visitor';
import type { Visit } from '~/domain/content/visit';
import type { TextKey, TextValues } from '~/domain/shared/texts';
import { areaOf, type Area } from '~/domain/sites/addresses/areas';
import { currentVisitContext, servicesContext, visitorContext } from './contexts';
import type { Services } from './services';

export type RouterContext = Readonly<RouterContextProvider>;

export interface RequestScope {
  readonly services: Services;
  readonly visit: Visit;
  readonly visitor: Visitor;
  readonly actor: Actor;
  /** Translates into the visit's language. */
  readonly t: (key: TextKey | TextKey[], values?: TextValues) => string;
}

/** All that a loader, action or middleware works with. */
export function scopeOf(context: RouterContext): RequestScope {
  const visit = context.get(currentVisitContext);
  if (!visit) throw new Error('The root middleware has not settled the visit.');
  const services = context.get(servicesContext);
  const visitor = context.get(visitorContext);
  return {
    services,
    visit,
    visitor,
    actor: actorOf(visitor),
    t: (key, values) => services.texts.translate(visit.locale.language, key, values),
  };
}

/** A request that failed before its site was known is answered like the customer area's. */
export function areaIn(context: RouterContext): Area {
  const visit = context.get(currentVisitContext);
  return visit ? areaOf(visit.segments, context.get(servicesContext).siteSettings.segments.portal) : 'portal';
}

/** From an application's router, which needs no document. */
export function isDataRequest({ url }: Request): boolean {
  return new URL(url).pathname.endsWith('.data');
}
