import type { Transactions } from '~/domain/shared/transactions';

/** A remote service cannot join the database's transaction, which must not stay open while the network is waited for. */
export function transactionsWith(service: object | undefined, transactions: Transactions): Transactions {
  return service ? { atomically: (work) => work() } : transactions;
}
