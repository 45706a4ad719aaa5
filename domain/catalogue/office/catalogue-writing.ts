import { may, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import type { ContentEvents } from '~/domain/content/content-changed';
import { timestamp, type Clock } from '~/domain/shared/clock';
import type { FieldErrors } from '~/domain/shared/field-errors';
import type { Language } from '~/domain/shared/language';
import { fail, type Result } from '~/domain/shared/result';
import type { TextKey } from '~/domain/shared/texts';
import { isSameRecord } from '~/domain/transfer/imports/plan-lines';
import type { CatalogueStore, ItemRecord } from '../import/records';
import type { CatalogueHead, ProductShelf } from './product-shelf';

export interface CataloguePorts {
  readonly isReadOnly: boolean;
  readonly fallbackLanguage: Language;
  readonly productShelf: ProductShelf;
  readonly catalogueStore: CatalogueStore;
  readonly lock: () => Promise<unknown>;
  readonly contentEvents: Pick<ContentEvents, 'raise'>;
  readonly write: Write;
  readonly clock: Clock;
}

export type CatalogueRefusal = 'forbidden' | 'read-only' | 'notFound' | 'conflict' | 'in-use';

export interface Complaining {
  /** By the field's path. */
  readonly complaints: FieldErrors;
}

export const complaining = (path: string, complaint: TextKey): Result<never, Complaining> =>
  fail({ complaints: { [path]: complaint } });

export function hindranceFor(actor: Actor, { isReadOnly }: CataloguePorts): 'forbidden' | 'read-only' | undefined {
  if (!may(actor, 'manage-products')) return 'forbidden';
  return isReadOnly ? 'read-only' : undefined;
}

/** Runs with the catalogue to itself, and tells the caches unless it refuses. */
export async function writeCatalogue<Value, Refusal>(
  actor: Actor,
  ports: CataloguePorts,
  work: (head: CatalogueHead, note: (deed: Deed) => void) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal | 'forbidden' | 'read-only'>> {
  if (ports.isReadOnly) return fail('read-only');
  return ports.write(actor, 'manage-products', async (note) => {
    await ports.lock();
    const outcome = await work(await ports.catalogueStore.head(), note);
    if (outcome.ok) await ports.contentEvents.raise({ scopes: ['products'] });
    return outcome;
  });
}

/** Stores those that differ, each as a new version. What an import had made of one is kept as a version before that. */
export async function saveVersions(
  actor: Actor,
  { productShelf, clock }: CataloguePorts,
  changes: readonly { readonly before?: ItemRecord; readonly after: ItemRecord }[],
): Promise<ItemRecord[]> {
  const changed = changes.filter(({ before, after }) => !isSameRecord(before, after));
  const at = timestamp(clock);
  for (const { before, after } of changed) {
    const [last] = await productShelf.versionsOf(after.slug, 1);
    let number = last?.number ?? 0;
    if (before && !isSameRecord(last?.item, before))
      await productShelf.addVersion({ number: ++number, at, item: before });
    await productShelf.addVersion({ number: number + 1, at, author: actor.name, item: after });
  }
  const items = changed.map(({ after }) => after);
  await productShelf.save(items);
  return items;
}
