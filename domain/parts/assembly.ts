import type { KeptFile } from '~/domain/documents/document';
import type { SerialRange } from '~/domain/machines/serials';
import type { Localized } from '~/domain/shared/language';

export const LARGEST_DRAWING_BYTES = 20 * 2 ** 20;

export interface Part {
  /** Its number in the drawing. Empty for a part that is not drawn. */
  readonly position: string;
  readonly articleNumber: string;
  readonly names: Localized<string>;
  readonly quantity: number;
  readonly isWearPart: boolean;
  /** An article number, or empty. */
  readonly replacedBy: string;
  readonly serials: readonly SerialRange[];
}

/** Where a position stands in a drawing, in per cent of its width and height. */
export interface Mark {
  readonly position: string;
  readonly x: number;
  readonly y: number;
}

export interface DrawingFacts {
  readonly mimeType: string;
  readonly width: number;
  readonly height: number;
  readonly marks: readonly Mark[];
}

export interface Drawing extends DrawingFacts {
  readonly file: KeptFile;
}

export interface Assembly {
  /** Follows from its model and its name. */
  readonly id: string;
  readonly model: string;
  /** As the column Assembly has it. */
  readonly name: string;
  readonly translations: Localized<string>;
  readonly drawing?: Drawing;
  readonly parts: readonly Part[];
}

export interface AssemblyStore {
  ofModel(model: string): Promise<Assembly[]>;
  byId(id: string): Promise<Assembly | undefined>;
  all(): Promise<Assembly[]>;
  change(saved: readonly Assembly[], removedIds?: readonly string[]): Promise<void>;
}

/** Equal for "ab 204-7" and "AB204-7". */
export function articleKey(articleNumber: string): string {
  return articleNumber.normalize('NFKC').toUpperCase().replaceAll(/\s/g, '');
}

/** Equal for "7", "07" and "(7)". */
export function positionKey(position: string): string {
  return position
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/^[\s(]*0*(?=\w)|[\s).]*$/g, '');
}

/** One order and one precision, so that the same marks are always equal. */
export function inOrder(marks: readonly Mark[]): Mark[] {
  const rounded = (share: number): number => Math.round(share * 100) / 100;
  return marks
    .map(({ position, x, y }) => ({ position, x: rounded(x), y: rounded(y) }))
    .toSorted((a, b) => a.position.localeCompare(b.position, 'en', { numeric: true }) || a.x - b.x || a.y - b.y);
}

export function unmarkedIn({ parts, drawing }: Assembly): string[] {
  const positions = new Set(parts.map(({ position }) => positionKey(position)).filter(Boolean));
  return drawing ? [...positions].filter((one) => !drawing.marks.some(({ position }) => position === one)) : [];
}
