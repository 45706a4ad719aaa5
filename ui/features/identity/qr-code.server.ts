import { encode } from 'uqr';

export interface QrDrawing {
  /** The side's length, in modules. */
  readonly size: number;
  /** The dark modules, as an SVG path. */
  readonly path: string;
}

export function qrDrawing(text: string): QrDrawing {
  const { size, data } = encode(text, { border: 2, ecc: 'M' });
  return {
    size,
    path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  };
}
