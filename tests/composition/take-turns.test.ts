import { expect, it } from 'vitest';
import { createTurns } from '~/composition/http/take-turns';

it('lets other work run between any two callers, who keep their order', async () => {
  const nextTurn = createTurns();
  const done: string[] = [];

  await Promise.all(
    ['first', 'second', 'third'].map(async (name) => {
      await nextTurn();
      done.push(name);
      process.nextTick(() => done.push('other work'));
    }),
  );

  expect(done.slice(0, 5)).toEqual(['first', 'other work', 'second', 'other work', 'third']);
});
