import { expect, it } from 'vitest';
import { withFallbackWording } from '~/adapters/graphql/catalogue/fallback-wording';
import { configurationsOf } from '~/domain/catalogue/configurations';
import type { Specification } from '~/domain/catalogue/product';
import { aProduct } from '../domain/catalogue/examples';

const listOf = (lists: Specification[][]) => lists.map((specifications, at) => aProduct(`p${at}`, { specifications }));
const shown = (german: Specification[][], english: Specification[][]) =>
  withFallbackWording(listOf(german), listOf(english)).map((product) =>
    configurationsOf(product, 'Metric')[0].specifications.map(({ id, name, value }) => `${id}: ${name} ${value}`),
  );

it('knows a specification without a key by its place, with a unit in its name or a unit in words', () => {
  const system = 'Imperial';
  expect(
    shown(
      [
        [
          { name: 'Leistung (Stk./h)', value: '900' },
          { name: 'Hub', value: '2', unit: 'Zoll', system },
        ],
      ],
      [
        [
          { name: 'Output (pcs/h)', value: '900' },
          { name: 'Stroke', value: '2', unit: 'in', system },
        ],
      ],
    ),
  ).toEqual([['output-pcs-h: Leistung (Stk./h) 900', 'stroke-mm: Hub 50.8']]);
});

it('follows keys in any order', () => {
  const [output, noise] = [
    { key: 'output', value: '70' },
    { key: 'noise', value: '70' },
  ];
  expect(
    shown(
      [
        [
          { ...noise, name: 'Lärm', unit: 'Dezibel' },
          { ...output, name: 'Takt', unit: 'Stk./h' },
        ],
      ],
      [
        [
          { ...output, name: 'Output', unit: 'pcs/h' },
          { ...noise, name: 'Noise', unit: 'dB' },
        ],
      ],
    ),
  ).toEqual([['noise-db: Lärm 70', 'output-pcs-h: Takt 70']]);
});

it('takes no specification for another where the places differ', () => {
  const [achsen, takt] = [
    { name: 'Achsen', value: '3' },
    { name: 'Takt', value: '900' },
  ];
  expect(
    shown(
      [[achsen, takt]],
      [
        [
          { name: 'Output', value: '900' },
          { name: 'Spindles', value: '3' },
        ],
      ],
    ),
  ).toEqual([['achsen: Achsen 3', 'takt: Takt 900']]);
  const farbe = { name: 'Farbe', value: 'rot' };
  expect(shown([[farbe], [farbe]], [[{ name: 'Colour', value: 'red' }], [{ name: 'Drive', value: 'belts' }]])).toEqual([
    ['farbe: Farbe rot'],
    ['farbe: Farbe rot'],
  ]);
});
