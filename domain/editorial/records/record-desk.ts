import { may, type Actor } from '../../access/actor';
import type { Timestamp } from '../../shared/clock';
import type { Language } from '../../shared/language';
import type { Result } from '../../shared/result';
import type { Link } from '../../sites/addresses/link';
import type { Edit } from '../drafts/editing-stores';
import type { Values } from '../fields/editor-fields';
import { permissionFor, type Collection } from './record-fields';

export interface RecordAddress {
  readonly key: string;
  readonly language: Language;
}

export interface ListedRecord {
  readonly key: string;
  readonly title: string;
  readonly languages: readonly Language[];
  readonly date?: Timestamp;
  readonly target?: Link;
}

export interface OpenRecord extends RecordAddress {
  readonly copy: Values;
  /** Stands for exactly that copy. */
  readonly version: string;
  /** Stands for it in all its languages, which a removal takes together. */
  readonly wholeVersion: string;
  /** Those that it is written in. It shows another's words in the rest. */
  readonly languages: readonly Language[];
  readonly lastEdit?: Edit;
}

export interface RecordTyping extends RecordAddress {
  readonly seen: string;
  readonly copy: Values;
}

export type RecordRefusal = 'forbidden' | 'notFound' | 'conflict' | 'invalid' | 'in-use';

/** By path: a `Complaint`, or for a form its schema's own words. */
export interface Faults {
  readonly complaints: Readonly<Record<string, string>>;
}

/** One collection of what is edited beside the pages. */
export interface RecordDesk {
  list(actor: Actor, language: Language): Promise<Result<ListedRecord[], RecordRefusal>>;
  open(actor: Actor, address: RecordAddress): Promise<Result<OpenRecord, RecordRefusal>>;
  save(actor: Actor, typing: RecordTyping): Promise<Result<OpenRecord, RecordRefusal | Faults>>;
  /** Absent where a record cannot be removed. `seen` is its `wholeVersion`. */
  remove?(actor: Actor, key: string, seen: string): Promise<Result<void, RecordRefusal>>;
}

/** The shared password publishes too, but edits nothing. */
export function mayKeep(actor: Actor, collection: Collection): boolean {
  return may(actor, 'edit-content') && may(actor, permissionFor(collection));
}
