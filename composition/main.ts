export { createApp, type App, type AppOptions } from './app';
export { runCli } from './cli/run-cli';
export type { Overrides } from './container';
export { openInstallation, type Installation } from './installation';
export { ServiceUnavailable } from '~/domain/shared/faults';
export { LANGUAGES, type Language, type Localized } from '~/domain/shared/language';
export { fail, ok, type Result } from '~/domain/shared/result';
export type * from './ports';
