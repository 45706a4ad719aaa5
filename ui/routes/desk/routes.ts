import { prefix, route } from '@react-router/dev/routes';
import {
  HELD_MAIL_SEGMENT,
  NOTE_FILES_SEGMENT,
  PHONED_SEGMENT,
  PRESENCE_SEGMENT,
  REPORTS_SEGMENT,
  RULES_SEGMENT,
} from '../../../domain/desk/segments';
import { TICKETS_SEGMENT } from '../../../domain/sites/addresses/areas';
import { RATING_SEGMENT } from '../../../domain/tickets/segments';
import { PLACEHOLDERS } from '../../http/named-segments';
import type { AreaRoutes } from '../area-routes';

export const deskRoutes: AreaRoutes = {
  // Outside the customer area's frame, since the token stands in for signing in.
  inShell: [route(`:locale/${PLACEHOLDERS.portal}/${RATING_SEGMENT}/:token/:score`, 'routes/desk/rating.tsx')],
  inPortal: prefix(TICKETS_SEGMENT, [
    route(PHONED_SEGMENT, 'routes/desk/phoned.tsx'),
    route(HELD_MAIL_SEGMENT, 'routes/desk/held-mail.tsx'),
    route(`${HELD_MAIL_SEGMENT}/:key`, 'routes/desk/original-mail.ts'),
    route(REPORTS_SEGMENT, 'routes/desk/reports.tsx'),
    route(RULES_SEGMENT, 'routes/desk/rules.tsx'),
    route(`:id/${PRESENCE_SEGMENT}`, 'routes/desk/presence.ts'),
    route(`:id/${NOTE_FILES_SEGMENT}/:fileId`, 'routes/desk/note-file.ts'),
  ]),
};
