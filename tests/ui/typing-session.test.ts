import { expect, it } from 'vitest';
import { fail, ok } from '~/domain/shared/result';
import { createTypingSession, type Unsaved } from '~/ui/features/editorial/typing/typing-session';

type Copy = Record<string, string>;

function server(copy: Copy) {
  const state = { copy, line: 'up' as 'up' | 'down' | 'deaf' };
  const stored = () => ({ copy: state.copy, version: JSON.stringify(state.copy) });

  function open() {
    const kept: { unsaved?: Unsaved<Copy> } = {};
    const session = createTypingSession<Copy, ReturnType<typeof stored>, string>(stored(), {
      load: async () => (state.line === 'up' ? ok(stored()) : fail('offline')),
      async save(seen, sent) {
        if (state.line === 'down') return fail('offline');
        if (seen !== stored().version) return fail('conflict');
        // Like the real one, it leaves out what is empty.
        state.copy = Object.fromEntries(Object.entries(sent).filter(([, text]) => text !== ''));
        return state.line === 'deaf' ? fail('offline') : ok(stored());
      },
      keep: (unsaved) => (kept.unsaved = unsaved),
    });
    return { ...session, kept, type: (values: Copy) => session.edit((old) => ({ ...old, ...values })) };
  }
  return { state, open };
}

it('edits of different fields are joined, and one of the same waits for a choice', async () => {
  const { state, open } = server({ a: '0', b: '0' });
  const [first, second] = [open(), open()];
  first.type({ a: '1' });
  second.type({ b: '2' });
  expect([await first.save(), await second.save(), state.copy]).toEqual([true, true, { a: '1', b: '2' }]);

  first.type({ b: '3', c: '3' });
  expect([await first.save(), state.copy]).toEqual([false, { a: '1', b: '2' }]);
  expect(first.state().clashes).toEqual([{ path: ['b'], mine: '3', theirs: '2' }]);
  first.settle(() => 'theirs');
  await first.save();
  expect(state.copy).toEqual({ a: '1', b: '2', c: '3' });
});

it('what is typed during a save stays, and goes with the next', async () => {
  const { state, open } = server({ a: '' });
  const session = open();
  session.type({ a: 'one' });
  const saving = session.save();
  await Promise.resolve();
  session.type({ a: 'one two' });
  await saving;
  expect([state.copy, session.state()]).toMatchObject([{ a: 'one' }, { copy: { a: 'one two' }, isSaved: false }]);
  await session.save();
  expect([state.copy, session.kept.unsaved]).toEqual([{ a: 'one two' }, undefined]);
});

it("neither a lost answer nor the server's tidying is taken for a clash", async () => {
  const { state, open } = server({ a: '0', b: '0' });
  const session = open();
  session.type({ b: '' });
  await session.save();
  state.line = 'deaf';
  session.type({ a: '1' });
  await session.save();
  Object.assign(state, { line: 'up', copy: { ...state.copy, b: 'theirs' } });
  session.type({ a: '12' });
  expect([await session.save(), state.copy]).toEqual([true, { a: '12', b: 'theirs' }]);
});

it('a later page takes up what could not be saved, without overwriting anyone', async () => {
  const { state, open } = server({ a: '0', b: '0' });
  const closed = open();
  state.line = 'down';
  closed.type({ a: 'mine', b: 'mine' });
  await closed.save();
  Object.assign(state, { line: 'up', copy: { a: '0', b: 'theirs' } });

  const reopened = open();
  reopened.recover(closed.kept.unsaved!);
  expect(reopened.state()).toMatchObject({ copy: { a: 'mine' }, clashes: [{ mine: 'mine', theirs: 'theirs' }] });
  expect(reopened.kept.unsaved?.mine).toEqual({ a: 'mine', b: 'mine' });
});
