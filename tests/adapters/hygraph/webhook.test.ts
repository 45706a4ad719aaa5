import { expect, it } from 'vitest';
import { judgeWebhook } from '~/adapters/graphql/content/webhook-signature';
import { createChangeNotices } from '~/domain/editorial/change-notices';
import { MINUTE, SECOND } from '~/domain/shared/clock';
import { fakeClock } from '../../support/fakes';

const SIGNED_AT = 1_700_000_000_000;
const SIGNATURE = `sign=200kqiq7cghzrmGCzzBff7xcehvSfyCdabRvY+pWC2I=, env=master, t=${SIGNED_AT}`;

it.each([
  ['genuine', 'as signed', {}],
  ['genuine', 'nine minutes late', { lateMs: 9 * MINUTE }],
  ['stale', 'eleven minutes late', { lateMs: 11 * MINUTE }],
  ['stale', 'from the future', { lateMs: -11 * MINUTE }],
  ['wrong', 'with another body', { body: '{"a":2}' }],
  ['wrong', 'under another secret', { secret: 'other' }],
  ['wrong', 'for another environment', { signature: SIGNATURE.replace('master', 'staging') }],
  ['wrong', 'with a fresher time', { signature: SIGNATURE.replace(/0$/, '1') }],
  ['wrong', 'without a signature', { signature: '' }],
])('judges a delivery %s: %s', (verdict, _case, difference) => {
  const { secret, lateMs, ...delivery } = {
    signature: SIGNATURE,
    body: '{"a":1}',
    secret: 'test',
    lateMs: 0,
    ...difference,
  };
  expect(judgeWebhook(delivery, { secret, now: new Date(SIGNED_AT + lateMs), toleranceMs: 10 * MINUTE })).toBe(verdict);
});

it('raises the event at once, and twice more for a burst of notices', async () => {
  const clock = fakeClock();
  const start = clock.now().getTime();
  const raisedAt: number[] = [];
  const raise = async () => void raisedAt.push((clock.now().getTime() - start) / SECOND);
  const notices = createChangeNotices({ raise, subscribe: () => () => {} }, clock);

  await notices.receive();
  await notices.receive();
  for (let second = 0; second < 120; second++) {
    clock.advance(SECOND);
    await notices.repeatDue();
  }
  expect(raisedAt).toEqual([0, 0, 5, 60]);
});
