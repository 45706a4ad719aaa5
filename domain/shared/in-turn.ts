export type InTurn = <Value>(key: string, task: () => Promise<Value>) => Promise<Value>;

/** Runs the tasks of one key one after another, and those of different keys side by side. */
export function createInTurn(): InTurn {
  const lastOf = new Map<string, Promise<unknown>>();

  return async (key, task) => {
    const turn = (lastOf.get(key) ?? Promise.resolve()).then(task, task);
    lastOf.set(key, turn);
    try {
      return await turn;
    } finally {
      if (lastOf.get(key) === turn) lastOf.delete(key);
    }
  };
}
