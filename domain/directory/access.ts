import type { Service } from '~/domain/access/services';
import type { Timestamp } from '~/domain/shared/clock';

/** Administration is a role in an organization. Every other service is granted on its own. A record of one
 * that the settings no longer list is kept, and gives nothing.
 */
export type Application = Service;

export const USER_TYPES = ['cloud', 'onprem'] as const;

export type UserType = (typeof USER_TYPES)[number];

/** `unknown` stands for a status of another system's that this version does not recognise. */
export const RECORDED_STATUSES = ['invited', 'pending', 'active', 'inactive', 'declined', 'unknown'] as const;

export type RecordedStatus = (typeof RECORDED_STATUSES)[number];

/** An invitation expires by the passing of time, so that status is worked out and never stored. */
export type AccessStatus = RecordedStatus | 'inviteExpired';

/** One person's access to one application, in one organization. */
export interface AccessRecord {
  readonly application: Application;
  readonly status: RecordedStatus;
  readonly userType?: UserType;
  readonly requestedAt?: Timestamp;
}

export const ADMINISTRATOR_ACTIONS = ['grant', 'accept', 'decline', 'update', 'withdraw'] as const;

export type AdministratorAction = (typeof ADMINISTRATOR_ACTIONS)[number];

export type AccessAction = AdministratorAction | 'request';

type Transitions = Readonly<Partial<Record<AccessAction, RecordedStatus>>>;

const WITHOUT_ACCESS: Transitions = { request: 'pending', grant: 'active' };

const TRANSITIONS: Readonly<Record<RecordedStatus | 'none', Transitions>> = {
  none: WITHOUT_ACCESS,
  inactive: WITHOUT_ACCESS,
  declined: WITHOUT_ACCESS,
  pending: { accept: 'active', decline: 'declined', withdraw: 'inactive' },
  invited: { withdraw: 'inactive' },
  active: { update: 'active', withdraw: 'inactive' },
  unknown: { withdraw: 'inactive' },
};

/** Nothing when the action is not possible from this status. What an invitee is granted waits until they accept. */
export function statusAfter(
  action: AccessAction,
  status: RecordedStatus | undefined,
  isInvitee: boolean,
): RecordedStatus | undefined {
  const next = TRANSITIONS[status ?? 'none'][action];
  if (!isInvitee) return next;
  if (next === 'pending') return undefined;
  return next === 'active' ? 'invited' : next;
}

export function isGiving(action: AdministratorAction): boolean {
  return action === 'grant' || action === 'accept' || action === 'update';
}
