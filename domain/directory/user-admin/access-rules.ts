import { hasUserTypes } from '~/domain/identity/roles';
import { fail, ok } from '~/domain/shared/result';
import {
  ADMINISTRATOR_ACTIONS,
  isGiving,
  statusAfter,
  type AdministratorAction,
  type Application,
  type UserType,
} from '../access';
import type { Organization } from '../organization';
import { accessIn, withAccess, withMembership, type Membership } from '../person';
import { grantableIn, type Administrator } from './administrator';
import type { Ruling, Situation } from './situation';

export interface AccessCommand {
  readonly intent: AdministratorAction;
  readonly application: Application;
  readonly userType?: UserType;
}

export interface Seat {
  readonly organization: Organization;
  readonly membership: Membership;
}

/** Taking access away needs no licence for the application; giving it does. */
function isLicensed(administrator: Administrator, organization: Organization, command: AccessCommand): boolean {
  return !isGiving(command.intent) || grantableIn(administrator, organization).includes(command.application);
}

function nextStatus(
  administrator: Administrator,
  membership: Membership,
  { intent, application }: AccessCommand,
): ReturnType<typeof statusAfter> {
  // The user type is all that there is to update.
  if (intent === 'update' && !hasUserTypes(administrator.applications, application)) return undefined;
  return statusAfter(intent, accessIn(membership, application)?.status, membership.invitation !== undefined);
}

export function possibleActions(
  administrator: Administrator,
  seat: Seat,
  application: Application,
): AdministratorAction[] {
  return ADMINISTRATOR_ACTIONS.filter(
    (intent) =>
      isLicensed(administrator, seat.organization, { intent, application }) &&
      nextStatus(administrator, seat.membership, { intent, application }),
  );
}

export function changeAccess(
  { administrator, person }: Situation,
  { organization, membership }: Seat,
  command: AccessCommand,
): Ruling {
  if (!isLicensed(administrator, organization, command)) return fail('notEnabled');
  const status = nextStatus(administrator, membership, command);
  if (!status) return fail('notPossible');

  const { intent, application } = command;
  const hasUserType = hasUserTypes(administrator.applications, application) && isGiving(intent);
  const userType = hasUserType
    ? (command.userType ?? accessIn(membership, application)?.userType ?? 'cloud')
    : undefined;
  return ok({
    person: withMembership(person, withAccess(membership, { application, status, userType })),
    events: [{ action: intent, organizationId: organization.id, application, detail: userType }],
  });
}
