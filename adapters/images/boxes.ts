/** A part of an MP4, QuickTime or HEIF file. */
export interface Box {
  readonly type: string;
  readonly start: number;
  /** Where its head ends. */
  readonly content: number;
  readonly end: number;
  readonly isCutShort: boolean;
}

const HEAD_BYTES = 8;

export function* boxesIn(file: Buffer, within: Pick<Box, 'content' | 'end'>): Generator<Box> {
  for (let start = within.content; start + HEAD_BYTES <= within.end;) {
    const [written, type] = [file.readUInt32BE(start), file.toString('latin1', start + 4, start + 8)];
    // 1 says that a longer number follows, and 0 that the box takes all the rest.
    const isLong = written === 1 && start + 2 * HEAD_BYTES <= within.end;
    const content = start + HEAD_BYTES * (isLong ? 2 : 1);
    const stated = start + (isLong ? Number(file.readBigUInt64BE(start + HEAD_BYTES)) : written || within.end - start);
    const isCutShort = stated < content || stated > within.end;
    const end = isCutShort ? within.end : stated;
    yield { type, start, content, end, isCutShort };
    start = end;
  }
}
