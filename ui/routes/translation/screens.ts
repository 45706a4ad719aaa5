import { route, type RouteConfigEntry } from '@react-router/dev/routes';

/** Screens within the editor area's frame, behind its lock. Their paths follow its segment. */
export const translationScreens: readonly RouteConfigEntry[] = [
  route('translations', 'routes/translation/overview.tsx'),
  route('translations/export', 'routes/translation/export.ts'),
  route('translations/import', 'routes/translation/import.tsx'),
];
