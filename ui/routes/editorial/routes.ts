import { index, layout, prefix, route } from '@react-router/dev/routes';
import { EDITOR_SEGMENT } from '../../../domain/sites/addresses/areas';
import type { AreaRoutes } from '../area-routes';
import { translationScreens } from '../translation/screens';

export const editorialRoutes: AreaRoutes = {
  inEditor: [
    index('routes/editorial/workspace.tsx'),
    route('pages', 'routes/editorial/pages.tsx'),
    route('pages/:pageId', 'routes/editorial/page-editor.tsx'),
    route('media', 'routes/editorial/media.tsx'),
    route('reviews', 'routes/editorial/reviews.tsx'),
    route('site/texts', 'routes/editorial/texts.tsx'),
    route('site/:collection?', 'routes/editorial/records.tsx'),
    route('site/:collection/edit', 'routes/editorial/record.tsx'),
    layout('routes/editorial/editors-only.ts', [
      route('publication/:pageId', 'routes/editorial/publication.ts'),
      route('schedule', 'routes/editorial/schedule.tsx'),
      ...translationScreens,
    ]),
  ],
  bare: [
    route('api/editor-area-autentication', 'routes/editorial/authentication.ts'),
    route('api/draft-proxy', 'routes/editorial/draft-proxy.ts'),
    ...prefix(`:locale/${EDITOR_SEGMENT}/api`, [
      route('editing/:operation', 'routes/editorial/api/editing.ts'),
      route('media', 'routes/editorial/api/media-search.ts'),
      route('media/upload', 'routes/editorial/api/media-upload.ts'),
    ]),
  ],
};
