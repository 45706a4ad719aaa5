import { expect, it } from 'vitest';
import { readSvgDrawing } from '~/adapters/images/svg-drawing';

const svg = (body: string, frame = 'viewBox="0 0 200 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${frame} font-size="1">${body}</svg>`;
const marksIn = (source: string) =>
  readSvgDrawing(source).marks.map(({ position, x, y }) => `${position}@${Math.round(x)},${Math.round(y)}`);

it.each([
  ['plain text', svg('<text x="50" y="20">7</text>'), ['7@25,20']],
  ['a matrix, as Illustrator writes', svg('<text transform="matrix(1 0 0 1 50 20)">07</text>'), ['7@25,20']],
  [
    'spans, as Inkscape writes',
    svg('<g transform="translate(10,10) scale(2)"><text><tspan x="20" y="5.4">(7)</tspan></text></g>'),
    ['7@26,20'],
  ],
  ['a kerned number', svg('<text><tspan x="50" y="20">1</tspan><tspan x="51" y="20">2</tspan></text>'), ['12@25,20']],
  [
    'two lines',
    svg('<text><tspan x="50" y="20">1</tspan> <tspan x="50" y="40">2</tspan></text>'),
    ['1@25,20', '2@25,40'],
  ],
  ['a shifted viewBox', svg('<text x="0" y="0">7</text>', 'viewBox="-100,-50,200,100"'), ['7@50,50']],
  ['a size in millimetres', svg('<text x="48" y="48.4">7</text>', 'width="25.4mm" height="25.4mm"'), ['7@50,50']],
  [
    'what is not drawn',
    svg('<defs><text>1</text></defs><g style="display:none"><text>2</text></g><text x="900">3</text>'),
    [],
  ],
  [
    'entities',
    `<!DOCTYPE svg [<!ENTITY ns "urn:a">]>${svg('<text xmlns:a="&ns;" x="50" y="20">7</text>')}`,
    ['7@25,20'],
  ],
])('finds positions in %s', (_name, source, marks) => {
  expect(marksIn(source)).toEqual(marks);
});

it.each([
  ['<html></html>', 'no svg element'],
  [svg('', ''), 'neither a viewBox'],
  [svg('<g>'), 'close tag'],
])('says why %s is no drawing', (source, cause) => {
  expect(() => readSvgDrawing(source)).toThrow(cause);
});

const textsAt = (...places: [string, number, number][]) =>
  places.map(([text, x, y]) => `<text x="${x}" y="${y}" text-anchor="middle">${text}</text>`).join('');
const NUMBERED_EDGES = textsAt(['1', 50, 2], ['2', 100, 2], ['3', 150, 2], ['1', 50, 98], ['2', 100, 98]);

it("takes the zones of a sheet's frame for no positions", () => {
  const letters = textsAt(['A', 14, 25], ['B', 14, 75], ['A', 198, 25], ['B', 198, 75]);
  expect(marksIn(svg(NUMBERED_EDGES + letters + textsAt(['2', 80, 40], ['1', 60, 8])))).toEqual(['2@40,40', '1@30,8']);
});

it('keeps positions that only stand in a row along the edge', () => {
  expect(marksIn(svg(NUMBERED_EDGES))).toHaveLength(5);
});
