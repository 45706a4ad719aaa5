import type { ContentEvents } from '../content-changed';
import { withFileAccess, withoutImpliedFileAccess } from '../files/file-access';
import { publicMediaOf, type PublicMediaStore } from '../files/public-media';
import type { Embargo } from '../pages/embargo';
import type { ContentStore } from './import-ports';
import type { ContentSnapshot } from './snapshot';

export interface GuardPorts {
  readonly publicMediaStore: PublicMediaStore;
  readonly embargo: Embargo;
}

export interface StorePorts extends GuardPorts {
  readonly contentStore: ContentStore;
  readonly contentEvents: Pick<ContentEvents, 'raise'>;
}

/** Call it in the transaction that writes the content. Resolves with whether anything opened or closed. */
export function notePublicMedia(content: ContentSnapshot, { publicMediaStore, embargo }: GuardPorts): Promise<boolean> {
  return publicMediaStore.replace(publicMediaOf(content, embargo));
}

export async function storeContent(content: ContentSnapshot, ports: StorePorts): Promise<void> {
  await ports.contentStore.write(content);
  if (await notePublicMedia(content, ports)) await ports.contentEvents.raise({ scopes: ['content'] });
}

/** For content that was stored under other rules, or under another time zone. */
export async function settleGuards(ports: StorePorts): Promise<void> {
  const stored = await ports.contentStore.read();
  await storeContent(withFileAccess(withoutImpliedFileAccess(stored), stored, ports.embargo), ports);
}
