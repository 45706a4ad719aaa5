import type { Visitor } from '~/domain/access/visitor';
import type { Visit } from '~/domain/content/visit';
import type { FieldErrors } from '~/domain/shared/field-errors';
import type { Result } from '~/domain/shared/result';
import { urlAt } from '~/domain/sites/addresses/address';
import { isLocalPath } from '~/domain/sites/addresses/link';

export interface SentFile {
  readonly field: string;
  readonly name: string;
  /** As it was sent. Of one past the limit, only the start is there to read. */
  readonly size: number;
  /** Tells a revised file from the one that was sent a minute ago. */
  readonly checksum: string;
  read(): AsyncIterable<Uint8Array>;
}

/** A form as it was posted. */
export interface Submission {
  readonly fields: Readonly<Record<string, string | undefined>>;
  readonly files?: readonly SentFile[];
  readonly visit: Visit;
  readonly visitor: Visitor;
}

export interface Faulty {
  readonly kind: 'faulty';
  readonly errors: FieldErrors;
  /** The same complaints, in the visitor's language. */
  readonly worded: Readonly<Record<string, string>>;
}

export type Refusal =
  | Faulty
  | { readonly kind: 'notFound' }
  | { readonly kind: 'too-many-attempts' }
  | { readonly kind: 'unknown-file' };

export type Outcome = Result<void, Refusal>;

const LONGEST_PATH = 2000;

/** The page that a form says it stands on, unless that would lead off the site. */
export function sourcePath(claimed: string | null | undefined): string | undefined {
  return claimed && claimed.length <= LONGEST_PATH && isLocalPath(claimed) ? claimed : undefined;
}

export function sourceUrl({ fields, visit }: Submission): string {
  const path = sourcePath(fields['from']);
  return path === undefined ? urlAt(visit) : visit.site.origin + path;
}
