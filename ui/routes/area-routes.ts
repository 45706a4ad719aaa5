import type { RouteConfigEntry } from '@react-router/dev/routes';

/** An area's routes. Files are named from `ui/`. */
export interface AreaRoutes {
  /** Pages between the site's header and footer. Their paths start with `:locale/`. */
  readonly inShell?: readonly RouteConfigEntry[];
  /** Pages of the customer area, behind sign-in. Their paths follow its segment. */
  readonly inPortal?: readonly RouteConfigEntry[];
  /** Screens within the staff's frame. Their paths follow the editor area's segment. */
  readonly inEditor?: readonly RouteConfigEntry[];
  /** Data, files, and pages with a frame of their own. */
  readonly bare?: readonly RouteConfigEntry[];
}
