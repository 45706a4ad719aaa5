import type { z } from 'zod';

export interface RecordTerms {
  readonly lifetimeMs: number;
  /** Whose it is. */
  readonly subject?: string;
  /** Records of one group can be removed together. */
  readonly group?: string;
}

export interface Records<Value> {
  put(id: string, value: Value, terms: RecordTerms): Promise<void>;
  get(id: string): Promise<Value | undefined>;
  /** Removes the record. Of several callers, only one gets it. */
  take(id: string): Promise<Value | undefined>;
}

/** Short-lived secrets: sign-in attempts, mailed links, and the embedded provider's codes and tokens. */
export interface RecordStore {
  ofKind<Value>(kind: string, schema: z.ZodType<Value>): Records<Value>;
  removeGroup(group: string): Promise<void>;
  removeSubject(subject: string): Promise<void>;
  forgetExpired(): Promise<void>;
}
