import { MEGABYTE } from '~/domain/shared/sizes';
import { LARGEST_UPLOAD_BYTES, type RefusalCause } from '~/domain/translation/translation-files';

export const LARGEST_UNPACKED_BYTES = 4 * LARGEST_UPLOAD_BYTES;
export const DEEPEST_NESTING = 40;

const LONGEST_DETAIL = 200;

/** Ends the reading of a file from any depth. It never leaves this adapter. */
export class UnfitFile extends Error {
  override readonly name = 'UnfitFile';
  readonly detail?: string;

  constructor(
    readonly reason: RefusalCause,
    detail?: string,
  ) {
    super(reason);
    this.detail = detail?.slice(0, LONGEST_DETAIL);
  }
}

export function refuseAbove(limit: number, bytes: number): void {
  if (bytes > limit) throw new UnfitFile('tooLarge', `${limit / MEGABYTE} MB`);
}
