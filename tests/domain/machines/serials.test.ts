import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isAmong, readSerials } from '~/domain/machines/serials';

function fits(written: string, serial: string) {
  const read = readSerials(written);
  if (!read.ok) throw new Error(read.error);
  return isAmong(read.value, serial);
}

it.each([
  ['', 'anything', true],
  ['200-24-0100..200-24-0199', '200-24-0187', true],
  ['200-24-0100..200-24-0199', '200 24 0100', true],
  ['200-24-0100..200-24-0199', '200-24-0199-B', true],
  ['200-24-0100..200-24-0199', '200-24-0200', false],
  ['200-24-0100..200-24-0199', '200-25-0150', false],
  ['200-24-0200..', '200-25-0001', true],
  ['200-24-0200..', '200240187', false],
  ['A99 … A101', 'a100', true],
  ['A99..A101', 'A1000', false],
  ['A100..B200', 'AB150', false],
  ['00123', '123', false],
  ['7; 9,\n１１', '11', true],
])('"%s" holds %s: %s', (written, serial, expected) => {
  expect(fits(written, serial)).toBe(expected);
});

it('a range holds exactly the numbers between its ends', () => {
  const number = fc.bigInt({ min: 0n, max: 10n ** 20n }).chain((most) => fc.bigInt({ min: 0n, max: most }));
  fc.assert(
    fc.property(number, number, number, (from, length, serial) => {
      expect(fits(`S-${from}..S-${from + length}`, `S-0${serial}`)).toBe(serial >= from && serial <= from + length);
    }),
  );
});

it.each([
  ['100..99', 'runs backwards'],
  ['200-24-0100..0299', 'not alike'],
  ['100 - 199', 'no serial number or range'],
  ['100–199', 'no serial number or range'],
  ['from 100', 'no serial number or range'],
  ['200-24-*', 'no serial number or range'],
  ['all', 'no serial number or range'],
  ['1..2..3', 'no serial number or range'],
])('"%s" is refused: %s', (written, cause) => {
  expect(readSerials(written)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});
