import type { Actor, Permission } from '~/domain/access/actor';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';

/** What someone may do with pages. Each role may do all that the ones before it may. */
export const STAFF_ROLES = ['office', 'writer', 'publisher', 'administrator'] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];

/** Each is a right of its own, whatever the role. An administrator has them all. */
export const STAFF_AREAS = ['products', 'leads', 'machines'] as const;

export type StaffArea = (typeof STAFF_AREAS)[number];

export interface StaffRights {
  readonly role: StaffRole;
  readonly areas: readonly StaffArea[];
  /** None means all. */
  readonly siteIds: readonly string[];
  readonly languages: readonly Language[];
}

export interface StaffMember extends StaffRights {
  readonly id: string;
  /** 0 until it is first saved. Each saved change adds one. */
  readonly version: number;
  readonly name: string;
  readonly email: string;
  /** Of their mail. */
  readonly language: Language;
  /** Who they are to the identity provider, once they have accepted. */
  readonly subject?: string;
  /** `key` is the fingerprint of the newest link's token. */
  readonly invitation?: { readonly key: string; readonly expiresAt: Timestamp };
}

export interface StaffStore {
  /** By name. There are few. */
  all(): Promise<StaffMember[]>;
  bySubject(subject: string): Promise<StaffMember | undefined>;
  /** False if the stored version is another, or the email or the subject is somebody else's. */
  save(member: StaffMember): Promise<boolean>;
  remove(id: string): Promise<void>;
}

function permissionsOf({ role, areas, siteIds, languages }: StaffRights): Permission[] {
  const isAtLeast = (least: StaffRole): boolean => STAFF_ROLES.indexOf(role) >= STAFF_ROLES.indexOf(least);
  // These act on every site and language at once.
  const isUnlimited = siteIds.length + languages.length === 0;
  const granted: Partial<Record<Permission, boolean>> = {
    'edit-content': isAtLeast('writer'),
    translate: isAtLeast('writer') && isUnlimited,
    publish: isAtLeast('publisher'),
    'manage-redirects': isAtLeast('publisher') && isUnlimited,
    'manage-forms': isAtLeast('publisher') && isUnlimited,
    'manage-staff': isAtLeast('administrator'),
    'manage-personal-data': isAtLeast('administrator') || areas.includes('leads'),
  };
  return [
    ...(Object.keys(granted) as Permission[]).filter((permission) => granted[permission]),
    ...(isAtLeast('administrator') ? STAFF_AREAS : areas).map((area) => `manage-${area}` as const),
  ];
}

export function actorFor(member: StaffMember): Actor {
  const { id: staffId, name, siteIds, languages } = member;
  return { staffId, name, siteIds, languages, permissions: permissionsOf(member) };
}
