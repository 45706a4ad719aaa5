import { expect, it } from 'vitest';
import { createPurger } from '~/domain/content/cdn';
import { fakeClock } from '../../support/fakes';

function purgerWith(changes: string[]) {
  const state = { isDown: false, settled: 0, purges: [] as string[] };
  const clock = fakeClock();
  const run = createPurger(
    {
      async purge(tags) {
        if (state.isDown) throw new Error('Down');
        state.purges.push(tags.join());
      },
    },
    {
      read: async () =>
        state.settled < changes.length ? { tags: changes.slice(state.settled), revision: changes.length } : undefined,
      settle: async (revision) => void (state.settled = revision),
    },
    clock,
  );
  return { state, after: (ms: number) => (clock.advance(ms), run()) };
}

it('each change is purged at once and once more, and then settled', async () => {
  const changes = ['a'];
  const { state, after } = purgerWith(changes);
  await after(0);
  await after(1000);
  changes.push('b');
  for (const ms of [1000, 1000, 1000, 1000, 9000]) await after(ms);
  expect(state).toMatchObject({ purges: ['a', 'a,b', 'a,b', 'b'], settled: 2 });
});

it('a purge that fails is tried again until the CDN takes it', async () => {
  const { state, after } = purgerWith(['a']);
  state.isDown = true;
  await expect(after(0)).rejects.toThrow('Down');
  await expect(after(60_000)).rejects.toThrow('Down');
  expect(state.settled).toBe(0);

  state.isDown = false;
  await after(2000);
  expect(state.purges).toEqual(['a']);
});
