import { Kysely, type Dialect } from 'kysely';
import { createAsyncValue } from '~/adapters/async-context/async-value';
import type { Transactions } from '~/domain/shared/transactions';

/**
 * One connection to SQLite, or a pool to PostgreSQL. So that a query means the same on both, columns are
 * `text` or `integer`: instants as ISO 8601, booleans as 0 and 1, documents as JSON.
 */
export interface Database extends Transactions {
  readonly engine: 'sqlite' | 'postgres';
  /** Joins the running transaction, if there is one. Ask anew for each query. */
  query<Tables>(): Kysely<Tables>;
  /** Runs as the last step of the running transaction, or in one of its own. */
  beforeCommit(step: () => Promise<void>): Promise<void>;
  /** Runs at once outside a transaction, and never if the transaction fails. */
  afterCommit(callback: () => Promise<void>): Promise<void>;
  /** From now on, a query without an answer in this time fails. Until then it may take as long as a migration does. */
  limitQueries(timeoutMs: number): void;
  close(): Promise<void>;
}

interface RunningTransaction {
  readonly connection: Kysely<unknown>;
  readonly lastSteps: (() => Promise<void>)[];
  readonly callbacks: (() => Promise<void>)[];
  isOver: boolean;
}

export function createDatabase(
  engine: Database['engine'],
  dialect: Dialect,
  limitQueries: Database['limitQueries'] = () => undefined,
): Database {
  const root = new Kysely<unknown>({ dialect });
  const transactions = createAsyncValue<RunningTransaction>();

  // A timer set during a transaction inherits it, and may fire after its end.
  const running = (): RunningTransaction | undefined => {
    const transaction = transactions.current();
    return transaction?.isOver ? undefined : transaction;
  };

  async function atomically<Value>(work: () => Promise<Value>): Promise<Value> {
    if (running()) return work();
    const callbacks: RunningTransaction['callbacks'] = [];
    const value = await root.transaction().execute(async (connection) => {
      const transaction: RunningTransaction = { connection, callbacks, lastSteps: [], isOver: false };
      try {
        return await transactions.run(transaction, async () => {
          const outcome = await work();
          for (const step of transaction.lastSteps) await step();
          return outcome;
        });
      } finally {
        transaction.isOver = true;
      }
    });
    for (const callback of callbacks) await callback();
    return value;
  }

  return {
    engine,
    atomically,
    limitQueries,
    query: <Tables>() => (running()?.connection ?? root) as Kysely<Tables>,
    beforeCommit: (step) => atomically(async () => void running()?.lastSteps.push(step)),
    async afterCommit(callback) {
      const transaction = running();
      if (transaction) transaction.callbacks.push(callback);
      else await callback();
    },
    close: () => root.destroy(),
  };
}
