import { expect, it, onTestFinished } from 'vitest';
import { EDITOR, OPERATOR } from '~/domain/access/actor';
import type { LiveSession } from '~/domain/identity/sessions';
import { fail } from '~/domain/shared/result';
import { openTestInstallation } from '../../support/test-installation';
import { accepted } from '../desk/open-desk';

it("a device is removed only together with its owner's mail and an audit entry", async () => {
  let isFull = true;
  const outbox = { post: () => (isFull ? Promise.reject(new Error('The disk is full')) : Promise.resolve()) };
  const { get, close } = await openTestInstallation({ overrides: { outbox } });
  onTestFinished(close);
  const [email, password] = ['anna@example.com', 'Grün und gelb 16'];
  const subject = await accepted(get('accounts').create({ email, firstName: 'A', lastName: 'B', password }));
  await get('accountStore').setAuthenticator(subject, 'sealed');
  const state = async () => [
    (await get('accountStore').bySubject(subject))!.authenticatorSecret,
    await get('auditTrail').all(),
  ];

  expect(await get('accountRescue').resetDevice(EDITOR, email)).toEqual(fail('forbidden'));
  await expect(get('accountRescue').resetDevice(OPERATOR, email)).rejects.toThrow('full');
  const session = { claims: { subject }, person: { profile: { email } } } as LiveSession;
  await expect(get('ownAccount').resetAuthenticator(session, { password, address: 'home' })).rejects.toThrow('full');
  expect(await state()).toEqual(['sealed', []]);
  isFull = false;
  await accepted(get('accountRescue').resetDevice(OPERATOR, email));
  expect(await state()).toMatchObject([undefined, [{ actor: 'operator', action: 'reset-device' }]]);
});
