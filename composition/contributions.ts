import type { IncomingMessage, ServerResponse } from 'node:http';
import type { SitemapSource } from '~/domain/content/pages/sitemap';
import type { SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { ContentSource } from '~/ui/http/content-security-policy.server';
import type { HttpApp } from './http/http-app';

/** Runs before the server is ready. What it resolves with, if anything, runs at shutdown. */
export type StartTask = () => Promise<(() => void | Promise<void>) | void>;

/** Runs again and again while the server is up, never twice at once in one process. */
export interface Job {
  readonly name: string;
  readonly everyMs: number;
  run(): Promise<void>;
}

/** Sees a request ahead of Hono, and either answers it or calls `next`. */
export type Interceptor = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Adds Hono routes, which run after the visitor is known and the cross-site check is passed. */
export type Endpoints = (app: HttpApp) => void;

/** Lets one kind of request carry a larger body than the rest. */
export interface BodyLimit {
  readonly path: RegExp;
  readonly bytes: number;
  /** Only for a multipart body that states its length. One that does not would be held in memory. */
  readonly isForUploads?: boolean;
  /** The same for a body of any type. */
  readonly statesLength?: boolean;
}

/** A real question to a configured service, for `millwright check`. Resolves with what it learned, or throws. */
export interface ServiceCheck {
  readonly name: string;
  ask(): Promise<string>;
}

/** What any area may add. Each kind is collected in the order of the areas. */
export interface Contributions {
  startTasks: StartTask;
  jobs: Job;
  interceptors: Interceptor;
  endpoints: Endpoints;
  bodyLimits: BodyLimit;
  siteFolderParts: SiteFolderPart;
  serviceChecks: ServiceCheck;
  /** Outside origins that the content security policy lets pages use. */
  allowedSources: ContentSource;
  sitemapSources: SitemapSource;
  /** Lines that demo mode prints at start. */
  demoNotes: string;
}

export const CONTRIBUTION_KINDS = [
  'startTasks',
  'jobs',
  'interceptors',
  'endpoints',
  'bodyLimits',
  'siteFolderParts',
  'serviceChecks',
  'allowedSources',
  'sitemapSources',
  'demoNotes',
] as const satisfies readonly (keyof Contributions)[];

export type Collect = <Kind extends keyof Contributions>(kind: Kind) => Contributions[Kind][];

declare module './dependencies' {
  interface Dependencies {
    collect: Collect;
  }
}
