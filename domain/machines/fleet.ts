import type { Machine } from './machine';
import type { Caller } from './machine-store';

export interface FleetFilter {
  readonly organizationId: string;
  /** A machine's search text must hold each. */
  readonly fragments: readonly string[];
}

/** The machines of some organizations, for one request. */
export interface Fleet {
  byCode(code: string): Promise<Machine | undefined>;
  hasLocation(organizationId: string, location: string): Promise<boolean>;
  count(filter: FleetFilter): Promise<number>;
  /** By their sort keys. */
  list(filter: FleetFilter, offset: number, limit: number): Promise<Machine[]>;
}

export interface Fleets {
  of(caller: Caller, organizationIds: readonly string[]): Fleet;
}
