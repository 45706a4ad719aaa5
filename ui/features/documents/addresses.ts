import { BUNDLE_NAME, documentSegments, DOCUMENTS_SEGMENT } from '~/domain/documents/addresses';
import type { Revision } from '~/domain/documents/listing';
import { SCAN_SEGMENT } from '~/domain/machines/segments';
import type { Plate } from '~/domain/machines/serials';
import { encodePath } from '~/domain/sites/addresses/path';

/** One that is not public opens by way of the reader's own machine. */
export function documentAddress(revision: Pick<Revision, 'id' | 'fileName' | 'audience'>, code?: string): string {
  const query = revision.audience !== 'public' && code ? `?machine=${encodeURIComponent(code)}` : '';
  return encodePath(documentSegments(revision)) + query;
}

export function bundleAddress(machine: string | Plate): string {
  if (typeof machine === 'string') return encodePath([SCAN_SEGMENT, machine, BUNDLE_NAME]);
  const query = new URLSearchParams({ model: machine.model, serial: machine.serialNumber });
  return `${encodePath([SCAN_SEGMENT, DOCUMENTS_SEGMENT, BUNDLE_NAME])}?${query.toString()}`;
}
