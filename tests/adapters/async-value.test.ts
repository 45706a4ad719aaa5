import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createAsyncValue } from '~/adapters/async-context/async-value';

it('follows its own work, beside other values and other work', async () => {
  const [colour, size] = [createAsyncValue<string>(), createAsyncValue<number>()];
  const read = () => nextTurn().then(() => [colour.current(), size.current()]);

  expect(
    await Promise.all([
      colour.run('red', () => Promise.all([size.run(1, read), colour.run('blue', read), read()])),
      read(),
    ]),
  ).toEqual([
    [
      ['red', 1],
      ['blue', undefined],
      ['red', undefined],
    ],
    [undefined, undefined],
  ]);
});

it('adds nothing to later promises, however many values there have been', () => {
  const marksAfterOneMore = () =>
    createAsyncValue().run(1, () => Object.getOwnPropertySymbols(Promise.resolve()).length);
  const first = marksAfterOneMore();

  expect(marksAfterOneMore()).toBe(first);
});
