import { describe, expect, it } from 'vitest';
import { ADMINISTRATOR_ACTIONS, RECORDED_STATUSES, statusAfter } from '~/domain/directory/access';
import { effectiveRoles } from '~/domain/directory/effective-roles';
import { withoutMembership, type Membership } from '~/domain/directory/person';
import { DEMO_ROLES as names } from '../../support/demo-roles';
import { administrator, invitee, member, person } from '../../support/directory-fixtures';

function transitions(isInvitee: boolean): string[] {
  return [undefined, ...RECORDED_STATUSES].flatMap((from) =>
    (['request', ...ADMINISTRATOR_ACTIONS] as const).flatMap((action) => {
      const to = statusAfter(action, from, isInvitee);
      return to ? `${from ?? 'none'} ${action} ${to}` : [];
    }),
  );
}

describe('the access state machine', () => {
  it('has these transitions and no others', () => {
    expect(transitions(false)).toEqual([
      'none request pending',
      'none grant active',
      'invited withdraw inactive',
      'pending accept active',
      'pending decline declined',
      'pending withdraw inactive',
      'active update active',
      'active withdraw inactive',
      'inactive request pending',
      'inactive grant active',
      'declined request pending',
      'declined grant active',
      'unknown withdraw inactive',
    ]);
  });

  it('never makes an invitee active or pending', () => {
    expect(transitions(true)).toContain('none grant invited');
    expect(
      transitions(true).filter((transition) => /(?:active|pending)$/.test(transition.replace(/inactive$/, ''))),
    ).toEqual([]);
  });
});

describe('effective roles', () => {
  const rolesOf = (memberships: Membership[], ...claimed: string[]) =>
    effectiveRoles(person('ana', { memberships }), claimed, names);
  const ticketing = (status: 'active' | 'inactive' | 'invited') => ({ application: 'ticketing', status }) as const;

  it('follow the claim where the directory has no record', () => {
    expect(rolesOf([member('a')], names.ticketing, 'another-role')).toEqual([names.ticketing, 'another-role']);
  });

  it('follow the records where there are any, and one active record is enough', () => {
    expect(rolesOf([member('a', ticketing('inactive'))], names.ticketing)).toEqual([]);
    expect(rolesOf([member('a', ticketing('inactive')), member('b', ticketing('active'))])).toEqual([names.ticketing]);
  });

  it('name an external administrator by the claim only until a membership records the role', () => {
    const claim = names.delegatedAdminExternal;
    expect(rolesOf([], claim)).toEqual([claim]);
    expect(rolesOf([member('a')], claim)).toEqual([]);
    expect(rolesOf([administrator('a')])).toEqual([claim]);
  });

  it('are neither given nor taken by an invitation', () => {
    const invited = { ...invitee('a', '2099', ticketing('invited')), role: 'administrator' } as const;
    expect(rolesOf([invited])).toEqual([]);
    expect(rolesOf([invited], names.ticketing)).toEqual([names.ticketing]);
  });

  it('do not come back through the claim when the membership ends', () => {
    const membership = { ...administrator('a'), access: [ticketing('active')] };
    const leaver = withoutMembership(person('ana', { memberships: [membership] }), membership);
    expect(effectiveRoles(leaver, [names.ticketing, names.delegatedAdminExternal], names)).toEqual([]);
  });

  it('carry the wire-flow user type and a pending direct service', () => {
    const onPremises = member('a', { application: 'wireFlow', status: 'active', userType: 'onprem' });
    const cloud = member('a', { application: 'wireFlow', status: 'active', userType: 'cloud' });
    expect(rolesOf([onPremises])).toEqual([names.wireFlow, names.wireFlowOnPremises]);
    expect(rolesOf([cloud], names.wireFlowOnPremises)).toEqual([names.wireFlow]);
    expect(rolesOf([member('a', { application: 'directService', status: 'pending' })])).toEqual([
      names.directServicePending,
    ]);
    expect(
      rolesOf([member('a', { application: 'directService', status: 'active' })], names.directServicePending),
    ).toEqual([names.directService]);
  });
});
