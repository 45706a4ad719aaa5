export type Blank = (start: number, length: number, filler?: number) => void;

/** For places that a file's own index gives. It throws once they add up to more than a sound file could name. */
export function blankerOf(file: Buffer): Blank {
  let allowance = 2 * file.length;
  return (start, length, filler = 0) => {
    allowance -= file.subarray(start, start + length).fill(filler).length;
    if (allowance < 0) throw new RangeError('The file names the same bytes again and again.');
  };
}
