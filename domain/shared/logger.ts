export type LogDetails = Readonly<Record<string, unknown>>;

/** Never hand it a token, a password or anything that a visitor typed. */
export interface Logger {
  error(message: string, details?: LogDetails): void;
  warn(message: string, details?: LogDetails): void;
  info(message: string, details?: LogDetails): void;
  debug(message: string, variables?: LogDetails): void;
}
