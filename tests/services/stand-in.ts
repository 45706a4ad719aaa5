import type { RequestHandler } from 'msw';
import type { Installation } from '~/composition/installation';

export interface StandInContext {
  /** Every address of this stand-in starts with it. It has no trailing slash. */
  readonly baseUrl: string;
  /** The main site's. */
  readonly siteOrigin: string;
  /** Those of all sites, the main site's first. */
  siteOrigins(): Promise<readonly string[]>;
  /** The stand-ins' own store, apart from the site's. It is opened and filled on first use. */
  backend(): Promise<Installation>;
}

/** An imitation of one outside service. */
export interface StandIn {
  readonly handlers: readonly RequestHandler[];
  /** The variables that make the site use it. */
  readonly environment: Readonly<Record<string, string>>;
}

/** What each `tests/services/NAME/stand-in.ts` exports as `createStandIn`. */
export type StandInFactory<Made extends StandIn = StandIn> = (context: StandInContext) => Made | Promise<Made>;
