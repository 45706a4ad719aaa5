import { mediaTag } from '../cache-tags';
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

export async function storeContent(content: ContentSnapshot, ports: StorePorts): Promise<void> {
  await ports.contentStore.write(content);
  const closed = await ports.publicMediaStore.replace(publicMediaOf(content, ports.embargo));
  if (closed.length > 0) await ports.contentEvents.raise({ scopes: ['content'], tags: closed.map(mediaTag) });
}

/** For content that was stored under other rules, or under another time zone. */
export async function settleGuards(ports: StorePorts): Promise<void> {
  const stored = await ports.contentStore.read();
  await storeContent(withFileAccess(withoutImpliedFileAccess(stored), stored, ports.embargo), ports);
}
