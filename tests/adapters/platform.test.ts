import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { allMigrations } from '~/adapters/sql/migrations/all-migrations';
import { migrate } from '~/adapters/sql/migrations/migrate';
import { createSqlContentEvents } from '~/adapters/sql/shared/sql-content-events';
import { createJsonLogger } from '~/adapters/system/json-logger';
import type { Installation } from '~/composition/installation';
import type { ContentChange } from '~/domain/content/content-changed';
import { limitFailures } from '~/domain/shared/rate-limits';
import { fakeClock, recordingLogger } from '../support/fakes';
import { openTestInstallation } from '../support/test-installation';

const clock = fakeClock();
let installation: Installation;
beforeAll(async () => void (installation = await openTestInstallation({ overrides: { clock } })));
afterAll(() => installation.close());

it('a content change reaches this process and another, once, and only if it is committed', async () => {
  const here = installation.get('contentEvents');
  const elsewhere = createSqlContentEvents(installation.get('database'), recordingLogger());
  const heard: ContentChange[] = [];
  for (const events of [here, elsewhere]) events.subscribe((change) => heard.push(change));
  await elsewhere.catchUp();

  const failing = installation.get('transactions').atomically(async () => {
    await here.raise({ scopes: ['products'] });
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  await here.raise({ scopes: ['content'], tags: ['a'] });
  await Promise.all([elsewhere.catchUp(), elsewhere.catchUp(), here.catchUp()]);
  expect(heard).toEqual([
    { scopes: ['content'], tags: ['a'] },
    { scopes: ['content'], tags: ['a'] },
  ]);
});

it('a database from a newer version is refused', async () => {
  const { '0001-platform': _first, ...older } = allMigrations;
  await expect(migrate(installation.get('database'), older)).rejects.toThrow('newer version');
});

describe('a limit on failures', () => {
  const limit = { name: 'test', attempts: 3, windowMs: 1000 };
  const attempt = (key: string, succeeds: boolean) =>
    limitFailures(installation.get('rateLimits'), limit, key, () => succeeds);

  it('does not count successes', async () => {
    for (let count = 0; count < 5; count++) expect(await attempt('good', true)).toBe('succeeded');
  });

  it('holds against guesses sent all at once, until its window ends', async () => {
    const outcomes = await Promise.all(Array.from({ length: 8 }, () => attempt('bad', false)));
    expect(outcomes.filter((outcome) => outcome === 'failed')).toHaveLength(3);
    expect(await attempt('bad', true)).toBe('too-many-attempts');
    clock.advance(1000);
    expect(await attempt('bad', true)).toBe('succeeded');
  });
});

it('a signed value holds for its purpose and its lifetime only', () => {
  const signer = installation.get('signer');
  const token = signer.sign('one', 'Zoë', 1000);
  expect([
    signer.verify('one', token),
    signer.verify('two', token),
    signer.verify('one', `${token}x`),
    signer.verify('one', ''),
  ]).toEqual(['Zoë', undefined, undefined, undefined]);
  clock.advance(1000);
  expect(signer.verify('one', token)).toBeUndefined();
});

it('the logger cuts debug variables at 50 characters, and leaves out what hangs on an error', () => {
  const lines: Record<string, unknown>[] = [];
  const logger = createJsonLogger({ level: 'debug', output: { write: (line) => void lines.push(JSON.parse(line)) } });
  logger.debug('long', { value: 'x'.repeat(80) });
  logger.error('failed', { error: Object.assign(new Error('no'), { request: { token: 'secret' } }) });
  expect(lines[0]).toMatchObject({ level: 'debug', value: 'x'.repeat(50) });
  expect(JSON.stringify(lines[1])).not.toContain('secret');
});
