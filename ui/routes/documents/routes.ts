import { prefix, route } from '@react-router/dev/routes';
import { BUNDLE_NAME, DOCUMENTS_SEGMENT } from '../../../domain/documents/addresses';
import { SCAN_SEGMENT } from '../../../domain/machines/segments';
import type { AreaRoutes } from '../area-routes';

export const documentsRoutes: AreaRoutes = {
  inShell: [
    route(SCAN_SEGMENT, 'routes/documents/lookup.tsx'),
    route(`${SCAN_SEGMENT}/:code`, 'routes/documents/record.tsx'),
    // Where the language picker leads.
    route(`:locale/${SCAN_SEGMENT}`, 'routes/documents/lookup.tsx', { id: 'localized-lookup' }),
    route(`:locale/${SCAN_SEGMENT}/:code`, 'routes/documents/record.tsx', { id: 'localized-record' }),
  ],
  inEditor: [
    route('documents', 'routes/documents/staff/documents.tsx'),
    route('documents/missing', 'routes/documents/staff/gaps.tsx'),
    route('documents/paper', 'routes/documents/staff/paper.tsx'),
  ],
  bare: prefix(SCAN_SEGMENT, [
    route(`${DOCUMENTS_SEGMENT}/:id/:name`, 'routes/documents/file.ts'),
    route(`:code/${BUNDLE_NAME}`, 'routes/documents/bundle.ts'),
  ]),
};
