import type { SignedInUser } from '~/domain/access/visitor';
import type { Machine, Manual } from './machine';

/** Whom a remote service is asked for. It may refuse what the use cases would allow, never the reverse. */
export type Caller = Pick<SignedInUser, 'idToken'>;

/** Lists come in any order. */
export interface MachineStore {
  ownedBy(caller: Caller, organizationIds: readonly string[]): Promise<Machine[]>;
  /** All that a stranger may learn from a code. */
  modelBehind(code: string): Promise<string | undefined>;
  all(): Promise<Machine[]>;
  /** Removes, then adds or replaces by code: all or nothing. */
  change(saved: readonly Machine[], removedCodes: readonly string[]): Promise<void>;
}

/** An information service may keep manuals of its own. */
export interface ManualSource {
  /** Whatever the model's case, spacing and punctuation. */
  manualsOf(model: string): Promise<Manual[]>;
}
