import { SaxesParser } from 'saxes';
import {
  applyToPoint,
  compose,
  fromDefinition,
  fromTransformAttribute,
  identity,
  type Matrix,
} from 'transformation-matrix';
import { positionKey, type DrawingFacts, type Mark } from '~/domain/parts/assembly';
import { withoutZones } from '~/domain/parts/drawing-zones';

type Attributes = Readonly<Record<string, string | undefined>>;

/** What an element passes on to those within it. */
interface Setting {
  readonly matrix: Matrix;
  readonly fontSize: number;
  readonly anchor: string;
  readonly isCentred: boolean;
  readonly isHidden: boolean;
}

/** Text that begins at one point. */
interface Run extends Setting {
  readonly x: number;
  readonly y: number;
  text: string;
}

const PIXELS_PER_UNIT: Readonly<Record<string, number>> = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 4 / 3, pc: 16 };
const NOT_DRAWN = new Set(['defs', 'symbol', 'clipPath', 'mask', 'pattern', 'marker', 'title', 'desc', 'metadata']);
const LONGEST_POSITION = 12;
/** Of a digit, in parts of the font's size. */
const [DIGIT_WIDTH, HALF_DIGIT_HEIGHT] = [0.56, 0.36];
const ROOT: Setting = { matrix: identity(), fontSize: 16, anchor: 'start', isCentred: false, isHidden: false };

function lengthOf(written = ''): number | undefined {
  const [, figure, unit = ''] = /^\s*([-+]?[\d.]+(?:e[-+]?\d+)?)(mm|cm|in|pt|pc|px)?(?:[\s,]|$)/i.exec(written) ?? [];
  return figure === undefined ? undefined : Number(figure) * (PIXELS_PER_UNIT[unit] ?? 1);
}

function settingOf(name: string, attributes: Attributes, outer: Setting): Setting {
  const declared = (attributes['style'] ?? '').split(';').map((rule) => rule.split(':').map((part) => part.trim()));
  const styled = (property: string): string | undefined =>
    declared.find(([key]) => key === property)?.[1] ?? attributes[property];
  const transform = attributes['transform']?.trim();
  const baseline = styled('dominant-baseline');
  return {
    matrix: compose(outer.matrix, ...(transform ? fromDefinition(fromTransformAttribute(transform)) : [])),
    fontSize: lengthOf(styled('font-size')) ?? outer.fontSize,
    anchor: styled('text-anchor') ?? outer.anchor,
    isCentred: baseline ? ['middle', 'central'].includes(baseline) : outer.isCentred,
    isHidden: outer.isHidden || NOT_DRAWN.has(name) || styled('display') === 'none',
  };
}

function frameOf({ viewBox = '', width, height }: Attributes): number[] {
  const box = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return box.length === 4 ? box : [0, 0, lengthOf(width) ?? 0, lengthOf(height) ?? 0];
}

function centreOf({ x, y, text, fontSize, anchor, isCentred, matrix }: Run): { x: number; y: number } {
  const half = (text.trim().length * fontSize * DIGIT_WIDTH) / 2;
  const across = anchor === 'middle' ? 0 : anchor === 'end' ? -half : half;
  return applyToPoint(matrix, { x: x + across, y: y - (isCentred ? 0 : fontSize * HALF_DIGIT_HEIGHT) });
}

/** Finds where its short texts stand. It only reads: the drawing is shown as a picture, in which no script runs. */
export function readSvgDrawing(source: string): Omit<DrawingFacts, 'mimeType'> {
  const parser = new SaxesParser();
  const open: Setting[] = [];
  const runs: Run[] = [];
  let root: Attributes | undefined;
  let run: Run | undefined;

  // Illustrator declares its namespaces as entities.
  parser.on('doctype', (doctype) => {
    for (const [, name = '', value = ''] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+"([^"&]{0,500})"/g))
      parser.ENTITIES[name] = value;
  });
  parser.on('opentag', ({ name, attributes }) => {
    root ??= name === 'svg' ? attributes : {};
    const setting = settingOf(name, attributes, open.at(-1) ?? ROOT);
    open.push(setting);
    const [x, y] = [lengthOf(attributes['x']), lengthOf(attributes['y'])];
    if (name !== 'text' && !(name === 'tspan' && run)) return;
    // A span on the same line goes on with its text: the 2 of a kerned 12 is no position.
    const goesOn = name === 'tspan' && run?.text.trim() && (y ?? run.y) === run.y;
    if (!goesOn) runs.push((run = { ...setting, x: x ?? run?.x ?? 0, y: y ?? run?.y ?? 0, text: '' }));
  });
  parser.on('text', (text) => {
    if (run && !open.at(-1)?.isHidden) run.text += text;
  });
  parser.on('closetag', ({ name }) => {
    open.pop();
    if (name === 'text') run = undefined;
  });
  parser.write(source).close();

  const [left = 0, top = 0, width = 0, height = 0] = frameOf(root ?? {});
  if (!root?.['xmlns'])
    throw new Error('it has no svg element with the attribute xmlns, so browsers would not show it');
  if (!(width > 0 && height > 0)) throw new Error('it has neither a viewBox nor a width and a height');
  const marks = runs.map((one): Mark => {
    const { x, y } = centreOf(one);
    return { position: positionKey(one.text), x: ((x - left) / width) * 100, y: ((y - top) / height) * 100 };
  });
  const isInside = ({ x, y }: Mark): boolean => [x, y].every((share) => share >= 0 && share <= 100);
  return {
    width,
    height,
    marks: withoutZones(
      marks.filter((mark) => mark.position !== '' && mark.position.length <= LONGEST_POSITION && isInside(mark)),
    ),
  };
}
