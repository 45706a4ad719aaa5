import type { Language } from '~/domain/shared/language';
import type { Result } from '~/domain/shared/result';

/** One for each area that staff may be trusted with on its own. */
export const PERMISSIONS = [
  'edit-content',
  'publish',
  'translate',
  'manage-products',
  'manage-leads',
  'manage-machines',
  'manage-staff',
  'manage-redirects',
  'manage-forms',
  'manage-personal-data',
  'import-site',
  'rescue-accounts',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** Who changes the company's content or data. In the customer area the actor is a `SignedInUser`. */
export interface Actor {
  /** As the audit trail names them. */
  readonly name: string;
  readonly permissions: readonly Permission[];
  /** Only for a member of staff. */
  readonly staffId?: string;
  /** The sites and the languages whose content they may change. None means all. Of other sites they see only what is public. */
  readonly siteIds?: readonly string[];
  readonly languages?: readonly Language[];
}

/** Whoever runs a command has the database, and so may do everything. */
export const OPERATOR: Actor = { name: 'operator', permissions: PERMISSIONS };
/** Whoever knows the editors' shared password. */
export const EDITOR: Actor = { name: 'editor', permissions: ['publish', 'translate'] };
/** The server, when it makes a change that was approved for a set time. */
export const SCHEDULER: Actor = { name: 'schedule', permissions: ['publish'] };
export const STRANGER: Actor = { name: 'stranger', permissions: [] };

/** A member of staff acts as themselves, also in a browser that holds the shared password's key. */
export function actorOf({ isEditor, staff }: { readonly isEditor: boolean; readonly staff?: Actor }): Actor {
  return staff ?? (isEditor ? EDITOR : STRANGER);
}

export const isLimitedToSites = ({ siteIds = [] }: Pick<Actor, 'siteIds'>): boolean => siteIds.length > 0;

/** Whether they may read what a site has not made public. Every language, since a translator needs the source. */
export function worksOn({ siteIds = [] }: Pick<Actor, 'siteIds'>, siteId: string): boolean {
  return siteIds.length === 0 || siteIds.includes(siteId);
}

/** Whether a site's content in these languages lies within the actor's limits. */
export function reaches(actor: Actor, siteId: string, languages: readonly Language[]): boolean {
  const within = (value: string, limit: readonly string[] = []): boolean => limit.length === 0 || limit.includes(value);
  return worksOn(actor, siteId) && languages.every((language) => within(language, actor.languages));
}

export function may({ permissions }: Actor, permission: Permission): boolean {
  return permissions.includes(permission);
}

/** Whether they may change at once what every site shows in every language. */
export function mayChangeEverywhere(actor: Actor): boolean {
  return may(actor, 'edit-content') && may(actor, 'publish') && !actor.siteIds?.length && !actor.languages?.length;
}

/** The outcome for an actor who is known to hold the permission, such as the operator. A refusal is then a fault. */
export function granted<Value>(outcome: Result<Value, 'forbidden'>): Value {
  if (!outcome.ok) throw new Error('The actor lacks a permission that was taken for granted');
  return outcome.value;
}
