import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { localPath } from '~/domain/identity/addresses';
import { passwordViolations } from '~/domain/identity/password-policy';
import { profileForm } from '~/domain/identity/profile-form';
import { downloadsApplication } from '~/domain/identity/roles';
import { servicesOf, serviceStatus, userTypeIn } from '~/domain/identity/service-status';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import { DEMO_ROLES as NAMES } from '../../support/demo-roles';

describe('service statuses', () => {
  it.each([
    ['kmx_int_serviceticketing_active', 'ticketing'],
    ['kmx_int_assetdb_active', 'assetDatabase'],
    ['kmx_delegatedadmin_intern', 'delegatedAdmin'],
    ['kmx_delegatedadmin_extern', 'delegatedAdmin'],
    ['kmx_int_artemis_active', 'wireFlow'],
    ['kmx_int_direct_active', 'directService'],
    ['kmx_int_mfpwm_active', 'wireMaster'],
    ['kmx_int_mfpmds_active', 'masterData'],
    ['kmx_int_brandportal_active', 'brandPortal'],
  ])('%s activates %s alone', (role, service) => {
    const registered = servicesOf(NAMES).filter(
      (candidate) => serviceStatus(candidate, [role], NAMES) !== 'unregistered',
    );
    expect(registered.map((name) => [name, serviceStatus(name, [role], NAMES)])).toEqual([[service, 'active']]);
  });

  it('are unknown until the roles are known', () => {
    expect(new Set(servicesOf(NAMES).map((service) => serviceStatus(service, undefined, NAMES)))).toEqual(
      new Set(['unknown']),
    );
  });

  it('put a pending direct service before an active one', () => {
    expect(serviceStatus('directService', ['kmx_int_direct_active', 'kmx_int_direct_pending'], NAMES)).toBe('pending');
  });

  it('follow renamed roles', () => {
    const statuses = ['support', NAMES.ticketing].map((role) =>
      serviceStatus('ticketing', [role], { ...NAMES, applications: [{ id: 'ticketing', role: 'support' }] }),
    );
    expect(statuses).toEqual(['active', 'unregistered']);
  });

  it('tell wire-flow users apart', () => {
    const held = [[], ['kmx_int_artemis_active'], ['kmx_int_artemis_active', 'kmx_artemis_onpremuser']];
    expect(held.map((roles) => userTypeIn(downloadsApplication(NAMES), roles))).toEqual(['unknown', 'cloud', 'onprem']);
  });
});

describe('a return address', () => {
  it('keeps a path with its query', () => {
    expect(localPath('/de/mykomax/tickets/7?tab=files')).toBe('/de/mykomax/tickets/7?tab=files');
  });

  it('never leaves the origin, however a browser reads it', () => {
    const pieces = fc.array(fc.constantFrom('/', '/', '\\', '\t', '\n', ' ', '.', '@', 'https:', 'other.example'));
    fc.assert(
      fc.property(pieces, (parts) => {
        expect(new URL(localPath(`/${parts.join('')}`) ?? '/', 'https://own.example').origin).toBe(
          'https://own.example',
        );
      }),
    );
  });
});

it.each([
  ['copper strand ferrule', []],
  ['電線を切って皮をむいて圧着する', []],
  ['Eleven-char', ['MIN_LENGTH']],
  ['wire '.repeat(26), ['MAX_LENGTH']],
  ['abababababab', ['CANNOT_CONTAIN_DUPLICATES']],
  ['Nora@Example.com1', ['CANNOT_CONTAIN_OTHERS']],
])('judges the password %s', (password, broken) => {
  expect(passwordViolations(password, 'nora@example.com').map(({ requirement }) => requirement)).toEqual(broken);
});

describe('the profile form', () => {
  it('tidies what was pasted', () => {
    const pasted = { firstName: ' Anna\r\nLena ', lastName: 'Meier\0', email: ' Anna@Example.com ', language: 'de' };
    expect(profileForm.parse(pasted)).toMatchObject({
      firstName: 'Anna Lena',
      lastName: 'Meier',
      email: 'anna@example.com',
      city: '',
    });
  });

  it('names each fault', () => {
    const { error } = profileForm.safeParse({ email: 'anna', city: 'x'.repeat(201), country: 'ZZ', language: 'xx' });
    expect(fieldErrorsOf(error!)).toEqual({
      firstName: 'account.errors.firstName',
      lastName: 'account.errors.lastName',
      email: 'account.errors.email',
      city: 'form.tooLong',
      country: 'form.invalid',
      language: 'form.invalid',
    });
  });
});
