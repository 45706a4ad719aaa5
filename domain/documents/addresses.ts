import { SCAN_SEGMENT } from '../machines/segments';

/** Too short to be a machine's code. */
export const DOCUMENTS_SEGMENT = 'documents';
export const BUNDLE_NAME = 'documents.zip';
export const DOCUMENT_UPLOADS_PATH = '/api/documents/uploads';
export const LARGEST_DOCUMENT_BYTES = 4 * 2 ** 30;

/** People keep these addresses for years, so they can never change. */
export function documentSegments({ id, fileName }: { readonly id: string; readonly fileName: string }): string[] {
  return [SCAN_SEGMENT, DOCUMENTS_SEGMENT, id, fileName];
}
