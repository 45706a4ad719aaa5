import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBound } from '~/domain/catalogue/bounds';
import { readDescription } from '~/domain/catalogue/description-text';
import { readSpecificationHeading, writeSpecificationHeading } from '~/domain/catalogue/import/specification-columns';
import { readValue, writeValue } from '~/domain/catalogue/import/specification-values';
import { limitOf } from '~/domain/catalogue/reach';
import { fail, ok } from '~/domain/shared/result';

const read = (text: string, unit?: string) => readValue(text, { unit, isTerm: (words) => words === 'On request' });

describe("a specification's value", () => {
  it.each([
    ['0,35', '0.35'],
    ['6.00', '6'],
    ['０．３５～６', '0.35–6'],
    ['0,35 - 6', '0.35–6'],
    ['0.35 to 6 mm²', '0.35–6'],
    ['0,35...6 mm2', '0.35–6'],
    ['-10 bis +40', '-10–+40'],
    ['600x400 x 1 200', '600 × 400 × 1200'],
    ['±0,2', '±0.2'],
    ['12-4/0', '12-4/0'],
    ['On request', 'On request'],
    ['n/a', ''],
    ['25 000', '25000'],
    ['600\u00A0400', '600400'],
    ['<= 16', '≤ 16'],
    ['≦16', '≤16'],
    ['max. 16', '≤ 16'],
    ['min. 16', '≥ 16'],
    ['+/-0.2', '±0.2'],
    ['–10…+40', '-10–+40'],
    ['–40 to –10', '-40–-10'],
    ['0.5〜6', '0.5–6'],
    ['5 × 10³', '5000'],
  ])('%s with a unit is %s', (text, value) => expect(read(text, 'mm²')).toEqual(ok(value)));

  it.each(['00123', '1.2.3', '12-345', '4046356123456789012', 'USB, 2,5 m', '2.10', '3.0', '3,4', '10,20'])(
    '%s without a unit stays as written',
    (text) => {
      expect(read(text)).toEqual(ok(text));
    },
  );

  it.each([
    ['1.234', 'two ways'],
    ['1–1,500', 'two ways'],
    ['6 kg', 'not a number'],
    ['1,2,3', 'not a number'],
    ['100\n200', 'not a number'],
    ['600 400 300', 'one number or several'],
    ['50 100', 'one number or several'],
    ['10²', 'footnote'],
  ])('%s is refused', (text, cause) => expect(read(text, 'mm²')).toEqual(fail(expect.stringContaining(cause))));

  it.each([
    ['500 mm', 'm'],
    ['mm 500', 'm'],
    ['500mm2', 'mm'],
    ['5 ms', 's'],
    ['2 kg', 'g'],
  ])('%s is refused in a column of %s', (text, unit) =>
    expect(read(text, unit)).toEqual(fail(expect.stringContaining('not a number'))),
  );

  it.each([
    ['600mmx400mm', 'mm', '600 × 400'],
    ['AWG 22 to AWG 10', 'AWG', '22–10'],
    ['300㎜', 'mm', '300'],
    ['0-1/2', 'in', '0–0.5'],
    ['0-½', 'in', '0–0.5'],
    ['0.25-½', 'in', '0.25–0.5'],
    ['1-1/2', 'in', '1.5'],
    ['72 dB(A)', 'dB(A)', '72'],
  ])('%s in %s is %s', (text, unit, value) => expect(read(text, unit)).toEqual(ok(value)));

  it('reads back unchanged from an export', () => {
    const pieces = ['1', '234', '0', '.', ',', '–', '-', ' ', 'x', '/', '±'];
    const texts = fc
      .string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 6 })
      .map((text) => text.trim());
    const property = fc.property(texts, fc.constantFrom('mm', undefined), (text, unit) => {
      const value = readValue(text, { unit, decimalMark: 'point', isTerm: () => false });
      fc.pre(value.ok && value.value !== '');
      expect(read(writeValue(value.value, unit), unit)).toEqual(value);
    });
    fc.assert(property, {
      numRuns: 3000,
      examples: [
        ['1.234', 'mm'],
        ['1.234', undefined],
      ],
    });
  });
});

describe("a specification's heading", () => {
  it.each([
    ['Cross-section [MM2]', 'Cross-section', 'mm²'],
    ['WEIGHT (G)', 'WEIGHT', 'g'],
    ['Shock (G)', 'Shock', 'G'],
    ['Wavelength (nm)', 'Wavelength', 'nm'],
    ['質量（kg）', '質量', 'kg'],
    ['Noise (dB(A))', 'Noise', 'dB(A)'],
    ['Speed (max) (m/s)', 'Speed (max)', 'm/s'],
    ['Spec: Video', 'Video', undefined],
  ])('%s names %s in %s, also when written again', (heading, name, unit) => {
    const specification = { id: expect.any(String), name, unit };
    expect(readSpecificationHeading(heading)).toEqual(ok(specification));
    expect(readSpecificationHeading(writeSpecificationHeading(specification))).toEqual(ok(specification));
  });

  it.each([
    ['Short descripton', 'misspelling'],
    ['Name (xx)', 'not a language code'],
    ['Drive (de)', 'term rows'],
    ['TORQUE (NM)', 'two ways'],
  ])('%s is not taken for one', (heading, cause) =>
    expect(readSpecificationHeading(heading)).toEqual(fail(expect.stringContaining(cause))),
  );
});

it('a long description has paragraphs and lists, and no other markup', () => {
  const paragraph = (text: string) => ({ type: 'paragraph', children: [{ type: 'text', text }] });
  expect(readDescription('<b>One</b>\n\nTwo:\n- a\n- b')).toEqual([
    paragraph('<b>One</b>'),
    paragraph('Two:'),
    { type: 'list', ordered: false, items: [[paragraph('a')], [paragraph('b')]] },
  ]);
});

it.each(['12 AWG', '12 awg', 'awg12', '#12'])('a filter reads the gauge %s', (typed) => {
  expect(readBound(typed, 'AWG', ',')).toBe(12);
});

it('a filter does not take the list 3,4 for a decimal', () => {
  expect([limitOf({ value: '3,4' }), limitOf({ value: '3,4', unit: 'mm' })?.most]).toEqual([undefined, 3.4]);
});
