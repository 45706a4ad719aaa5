import type { Settings } from './settings/settings';

/** Everything that the container holds, by name. Each file in `bindings/` adds its own, so that none imports another. */
export interface Dependencies {
  settings: Settings;
  /** The names of those that a maintainer or a test has replaced. */
  overridden: readonly string[];
}
