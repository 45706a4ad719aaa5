import { isSame } from '~/domain/editorial/fields/editor-fields';
import { merge, type Clash, type Side } from '~/domain/editorial/fields/merge';
import type { Result } from '~/domain/shared/result';

export interface Opened<Copy> {
  readonly copy: Copy;
  readonly version: string;
}

/** Typing that the server does not have yet. */
export interface Unsaved<Copy> {
  readonly base: Copy;
  readonly mine: Copy;
  /** What went out without an answer. One of them may have arrived. */
  readonly attempts?: readonly Copy[];
}

export interface TypingPorts<Copy, Stored extends Opened<Copy>, Refusal> {
  load(): Promise<Result<Stored, Refusal>>;
  save(seen: string, copy: Copy): Promise<Result<Stored, Refusal | 'conflict'>>;
  /** Holds it beyond the page's life. Without anything, forgets it. */
  keep(unsaved?: Unsaved<Copy>): void;
}

export interface TypingState<Copy, Stored, Refusal> {
  readonly stored: Stored;
  readonly copy: Copy;
  readonly isSaved: boolean;
  readonly canUndo: boolean;
  /** Why the last request failed. */
  readonly refusal?: Refusal;
  /** Nothing is saved until they are settled. */
  readonly clashes: readonly Clash[];
}

export interface TypingSession<Copy, Stored, Refusal> {
  state(): TypingState<Copy, Stored, Refusal>;
  subscribe(listener: () => void): () => void;
  /** Quick edits are undone together, but for one that `isOwnStep`. */
  edit(change: (copy: Copy) => Copy, isOwnStep?: boolean): void;
  undo(): void;
  /** Takes up what an earlier page could not save. */
  recover(unsaved: Unsaved<Copy>): void;
  /** Resolves with whether all that was typed until now is stored. */
  save(): Promise<boolean>;
  /** Takes in what others have saved. Resolves with whether the server answered. */
  refresh(): Promise<boolean>;
  settle(choose: (clash: Clash) => Side): void;
}

const ONE_STEP_MS = 700;
const MOST_STEPS = 100;
const MOST_ATTEMPTS = 4;

/** Keeps a form and the server in step. Requests go one at a time, and no answer replaces what is being typed. */
export function createTypingSession<Copy, Stored extends Opened<Copy>, Refusal>(
  opened: Stored,
  ports: TypingPorts<Copy, Stored, Refusal>,
): TypingSession<Copy, Stored, Refusal> {
  let state: TypingState<Copy, Stored, Refusal> = {
    stored: opened,
    copy: opened.copy,
    isSaved: true,
    canUndo: false,
    clashes: [],
  };
  /** The form's copy that `stored` stands for. The server tidies what it gets, so the two may differ. */
  let synced = opened.copy;
  let attempts: readonly Copy[] = [];
  let disputed: Unsaved<Copy> | undefined;
  let steps: Copy[] = [];
  let lastEditAt = 0;
  let queue: Promise<unknown> = Promise.resolve();
  const listeners = new Set<() => void>();

  const tidied = (copy: Copy): Copy => merge(synced, copy, state.stored.copy, () => 'mine').value;

  function unsaved(): Unsaved<Copy> {
    return disputed ?? { base: state.stored.copy, mine: tidied(state.copy), attempts };
  }

  function update(change: Partial<typeof state>): void {
    state = { ...state, ...change };
    // After a lost answer the server may hold typing that has since been taken back.
    const isSaved = !disputed && attempts.length === 0 && isSame(state.copy, synced);
    state = { ...state, isSaved, canUndo: steps.length > 0 };
    ports.keep(isSaved ? undefined : unsaved());
    for (const listener of listeners) listener();
  }

  function join(ours: Unsaved<Copy>, stored: Stored, choose?: (clash: Clash) => Side): void {
    const base = ours.attempts?.findLast((attempt) => holds(stored.copy, ours.base, attempt)) ?? ours.base;
    const { value, clashes } = merge(base, ours.mine, stored.copy, choose ?? (() => 'mine'));
    disputed = clashes.length > 0 && !choose ? { base, mine: ours.mine } : undefined;
    [synced, attempts, steps] = [stored.copy, [], []];
    update({ stored, copy: value, clashes: disputed ? clashes : [], refusal: undefined });
  }

  async function refresh(): Promise<boolean> {
    const loaded = await ports.load();
    if (!loaded.ok) update({ refusal: loaded.error });
    else if (loaded.value.version !== state.stored.version) join(unsaved(), loaded.value);
    else update({ stored: loaded.value, refusal: state.isSaved ? undefined : state.refusal });
    return loaded.ok;
  }

  async function save(): Promise<boolean> {
    if (state.isSaved || disputed) return state.isSaved;
    const [sent, earlier] = [state.copy, attempts];
    // When a line breaks, the first is the likeliest to have got through.
    attempts = [...attempts.slice(0, MOST_ATTEMPTS - 1), tidied(sent)];
    update({});
    const saved = await ports.save(state.stored.version, sent);
    if (saved.ok) {
      [synced, attempts] = [sent, []];
      update({ stored: saved.value, refusal: undefined });
      return true;
    }
    if (saved.error !== 'conflict') {
      update({ refusal: saved.error as Refusal });
      return false;
    }
    const { version } = state.stored;
    attempts = earlier;
    return (await refresh()) && state.stored.version !== version && save();
  }

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = queue.then(work);
    queue = done;
    return done;
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    edit(change, isOwnStep) {
      if (disputed) return;
      if (isOwnStep || Date.now() - lastEditAt > ONE_STEP_MS || steps.length === 0)
        steps = [...steps.slice(-MOST_STEPS), state.copy];
      lastEditAt = isOwnStep ? 0 : Date.now();
      update({ copy: change(state.copy) });
    },
    undo() {
      lastEditAt = 0;
      update({ copy: steps.pop() ?? state.copy });
    },
    recover(left) {
      const { stored, copy } = state;
      join(state.isSaved ? left : { ...left, mine: merge(stored.copy, left.mine, copy, () => 'mine').value }, stored);
    },
    save: () => inTurn(save),
    refresh: () => inTurn(refresh),
    settle: (choose) => join(unsaved(), state.stored, choose),
  };
}

/** Whether `stored` has all that `attempted` changed in `base`. */
function holds<Copy>(stored: Copy, base: Copy, attempted: Copy): boolean {
  return isSame(merge(base, attempted, stored, () => 'mine').value, stored);
}
