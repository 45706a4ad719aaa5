import type { z } from 'zod';
import type { Sealer } from '~/domain/identity/sealer';
import type { Clock } from '~/domain/shared/clock';
import type { Signer } from '~/domain/shared/signer';
import type { Database } from '../database';

export interface SealedStorePorts {
  readonly database: Database;
  readonly sealer: Sealer;
  readonly signer: Signer;
  readonly clock: Clock;
}

/** A row that was sealed under an earlier secret, or does not fit, counts as absent: its owner only has to start again. */
export function unseal<Value>(
  sealer: Sealer,
  schema: z.ZodType<Value>,
  row: { readonly sealed: string } | undefined,
): Value | undefined {
  const json = row && sealer.open(row.sealed);
  return json === undefined ? undefined : schema.safeParse(JSON.parse(json)).data;
}
