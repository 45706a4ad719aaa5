import { createHash } from 'node:crypto';
import { canonicalJson } from '~/domain/content/import-entries';

export function fingerprintOf(record: unknown): string {
  return createHash('sha256').update(canonicalJson(record)).digest('hex');
}
