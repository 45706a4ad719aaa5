export interface Ids {
  /** An opaque, unique identifier. */
  next(): string;
  /** An unguessable, URL-safe secret of so many random bytes (32 by default). */
  secret(bytes?: number): string;
}
