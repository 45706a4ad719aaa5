export interface RateLimit {
  readonly name: string;
  readonly attempts: number;
  readonly windowMs: number;
}

export interface RateLimits {
  /** Counts one attempt, and tells whether it is within the limit. */
  take(limit: RateLimit, key: string): Promise<boolean>;
  /** Takes back one attempt. Counting first and refunding a success keeps parallel guesses within the limit. */
  refund(limit: RateLimit, key: string): Promise<void>;
}

/** Runs an attempt under a limit that counts only failures. */
export async function limitFailures(
  limits: RateLimits,
  limit: RateLimit,
  key: string,
  attempt: () => boolean | Promise<boolean>,
): Promise<'succeeded' | 'failed' | 'too-many-attempts'> {
  if (!(await limits.take(limit, key))) return 'too-many-attempts';
  if (!(await attempt())) return 'failed';
  await limits.refund(limit, key);
  return 'succeeded';
}
