import { destination, pino, stdSerializers, stdTimeFunctions, type DestinationStream } from 'pino';
import type { LogDetails, Logger } from '~/domain/shared/logger';

export type LogLevel = 'none' | 'error' | 'warn' | 'info' | 'debug';

const LONGEST_DEBUG_VARIABLE = 50;
const STANDARD_ERROR = 2;

export interface LoggerOptions {
  readonly level: LogLevel;
  /** Added to every line, such as the current request's id. */
  readonly context?: () => LogDetails;
  readonly output?: DestinationStream;
}

/** Writes to standard error, which leaves standard output to a command's result. */
export function createJsonLogger({ level, context, output }: LoggerOptions): Logger {
  const log = pino(
    {
      level: level === 'none' ? 'silent' : level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError },
      mixin: () => ({ ...context?.() }),
    },
    output ?? destination({ dest: STANDARD_ERROR, sync: true }),
  );
  return {
    error: (message, details = {}) => log.error(details, message),
    warn: (message, details = {}) => log.warn(details, message),
    info: (message, details = {}) => log.info(details, message),
    debug: (message, variables = {}) => log.debug(shortened(variables), message),
  };
}

/** Only these three: libraries hang whole requests, tokens included, on their errors. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { type, message, stack } = stdSerializers.err(error);
  return { type, message, stack };
}

function shortened(variables: LogDetails): LogDetails {
  return Object.fromEntries(
    Object.entries(variables).map(([name, value]) => {
      const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'undefined');
      return [name, text.slice(0, LONGEST_DEBUG_VARIABLE)];
    }),
  );
}
