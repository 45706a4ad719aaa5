export interface Transactions {
  /** Every write to the embedded store during `work` is kept, or, if it throws, none. */
  atomically<Value>(work: () => Promise<Value>): Promise<Value>;
}
