import type { RequestListener } from 'node:http';
import type { ContentEvents } from '~/domain/content/content-changed';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Dependencies } from './dependencies';
import { startServer } from './server';
import type { Environment } from './settings/settings-sources';

const OVERRIDABLE = [
  'contentSource',
  'productSource',
  'enquiryStore',
  'identityProvider',
  'accountService',
  'directory',
  'machineStore',
  'ticketStore',
  'fileStore',
  'mailTransport',
  'cdn',
  'logger',
] as const;

/** Adapters of your own, in place of the built-in ones. */
export type Overrides = Partial<Pick<Dependencies, (typeof OVERRIDABLE)[number]>>;

export interface AppOptions {
  /** In place of `process.env`. */
  readonly environment?: Environment;
  readonly overrides?: Overrides;
}

export interface App {
  /** For a `node:http` server of your own. */
  readonly listener: RequestListener;
  /** Serves on the configured host and port, and resolves once ready. */
  listen(): Promise<void>;
  /** Lets running requests and jobs finish, then lets go of everything. */
  close(): Promise<void>;
  get(name: 'contentEvents'): Pick<ContentEvents, 'raise'>;
}

/** The product as other programs see it. The container's other names stay free to change. */
export async function createApp({ environment, overrides = {} }: AppOptions = {}): Promise<App> {
  const unknown = Object.keys(overrides).find((name) => !OVERRIDABLE.some((known) => known === name));
  if (unknown !== undefined) {
    throw new ConfigurationError(`"${unknown}" cannot be overridden. Expected one of: ${OVERRIDABLE.join(', ')}.`);
  }
  const given = Object.entries(overrides).filter(([, adapter]) => adapter !== undefined);
  const { listener, listen, close, get } = await startServer({ environment, overrides: Object.fromEntries(given) });
  return {
    listener,
    listen,
    close,
    get(name: string) {
      if (name !== 'contentEvents') throw new ConfigurationError(`An app gives only "contentEvents", not "${name}".`);
      return { raise: get(name).raise };
    },
  };
}
