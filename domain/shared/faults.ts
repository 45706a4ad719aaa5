/** An outside service did not answer, or answered with an error. Visitors get a 503. */
export class ServiceUnavailable extends Error {
  override readonly name = 'ServiceUnavailable';

  constructor(
    readonly service: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Settings or content contradict themselves; only a maintainer or an editor can mend it. */
export class ConfigurationError extends Error {
  override readonly name = 'ConfigurationError';
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}
