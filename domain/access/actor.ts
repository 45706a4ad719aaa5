import type { Result } from '~/domain/shared/result';
import type { Visitor } from './visitor';

/** One for each area that staff may be trusted with on its own. */
export const PERMISSIONS = [
  'publish',
  'translate',
  'manage-products',
  'manage-machines',
  'manage-redirects',
  'import-site',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** Who changes the company's content or data. In the customer area the actor is a `SignedInUser`. */
export interface Actor {
  /** As the audit trail names them. */
  readonly name: string;
  readonly permissions: readonly Permission[];
}

/** Whoever runs a command has the database, and so may do everything. */
export const OPERATOR: Actor = { name: 'operator', permissions: PERMISSIONS };
/** Whoever knows the editors' shared password. */
export const EDITOR: Actor = { name: 'editor', permissions: ['publish', 'translate'] };
/** The server, when it makes a change that was approved for a set time. */
export const SCHEDULER: Actor = { name: 'schedule', permissions: ['publish'] };
export const STRANGER: Actor = { name: 'stranger', permissions: [] };

export function actorOf({ isEditor }: Pick<Visitor, 'isEditor'>): Actor {
  return isEditor ? EDITOR : STRANGER;
}

export function may({ permissions }: Actor, permission: Permission): boolean {
  return permissions.includes(permission);
}

/** The outcome for an actor who is known to hold the permission, such as the operator. A refusal is then a fault. */
export function granted<Value>(outcome: Result<Value, 'forbidden'>): Value {
  if (!outcome.ok) throw new Error('The actor lacks a permission that was taken for granted');
  return outcome.value;
}
