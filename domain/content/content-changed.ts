export type ContentScope = 'content' | 'products';

export interface ContentChange {
  readonly scopes: readonly ContentScope[];
  /** The cache tags of the responses that it outdates, where those are fewer than all of its scopes'. */
  readonly tags?: readonly string[];
}

export function tagsOf({ scopes, tags = scopes }: ContentChange): readonly string[] {
  return tags;
}

export const EVERYTHING_CHANGED: ContentChange = { scopes: ['content', 'products'] };

/** Reaches every process that shares the store, once the change is committed. */
export interface ContentEvents {
  raise(change: ContentChange): Promise<void>;
  /** Listeners run in the order in which they subscribed. Returns the way to unsubscribe. */
  subscribe(listener: (change: ContentChange) => void): () => void;
}
