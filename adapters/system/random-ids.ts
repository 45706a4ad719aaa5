import { randomBytes, randomUUID } from 'node:crypto';
import type { Ids } from '~/domain/shared/ids';

export const randomIds: Ids = {
  next: () => randomUUID(),
  secret: (bytes = 32) => randomBytes(bytes).toString('base64url'),
};
