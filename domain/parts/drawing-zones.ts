import type { Mark } from './assembly';

type Axis = 'x' | 'y';

/** In per cent of the sheet. The frame of an A4 sheet begins 20 mm from the edge that is filed. */
const [MARGIN, LEEWAY] = [10, 0.5];

/** The lines along the sheet's edges on which both texts stand. */
function linesWith(marks: readonly Mark[], axis: Axis, first: string, second: string): number[] {
  const placesOf = (text: string): number[] =>
    marks.filter(({ position }) => position === text).map((mark) => mark[axis]);
  const others = placesOf(second);
  return placesOf(first).filter(
    (place) => Math.min(place, 100 - place) < MARGIN && others.some((other) => Math.abs(other - place) < LEEWAY),
  );
}

/** A technical drawing's frame numbers its zones along one edge and letters them along the next. Those are no positions. */
export function withoutZones(marks: readonly Mark[]): Mark[] {
  const zones = (['x', 'y'] as const).flatMap((axis) => {
    const across: Axis = axis === 'x' ? 'y' : 'x';
    const [numbered, lettered] = [linesWith(marks, axis, '1', '2'), linesWith(marks, across, 'A', 'B')];
    if (numbered.length === 0 || lettered.length === 0) return [];
    return [...numbered.map((place) => ({ axis, place })), ...lettered.map((place) => ({ axis: across, place }))];
  });
  return marks.filter((mark) => !zones.some(({ axis, place }) => Math.abs(mark[axis] - place) < LEEWAY));
}
