import { domainToASCII } from 'node:url';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isEmailAddress, normalizeEmail, typedEmail } from '~/domain/shared/email-address';

it.each([
  [' Jürgen@Müller.example ', 'jürgen@müller.example'],
  ['ju\u0308rgen@xn--mller-kva.example', 'jürgen@müller.example'],
  ['佐藤＠例え.テスト', '佐藤@例え.テスト'],
  ['xn--mller-kva@example.com', 'xn--mller-kva@example.com'],
])('reads the typed address %j as %j', (typed, meant) => {
  expect(typedEmail(typed)).toBe(meant);
  expect(isEmailAddress(meant)).toBe(true);
});

it.each(['a b@example.com', 'a\u202E@example.com', '<a>@example.com', `${'a'.repeat(243)}@example.com`])(
  'refuses %j',
  (typed) => expect(isEmailAddress(typedEmail(typed))).toBe(false),
);

it("does not take a provider's look-alike for another person's address", () => {
  for (const address of ['ａdmin@example.com', 'admin@xn--example-.com', 'admin@xn--99999999999.com']) {
    expect(normalizeEmail(address)).toBe(address);
  }
});

it('reads any domain back as the platform encodes it', () => {
  const letter = fc.constantFrom(...Array.from('azéüßčőяж例えテ圧𠮷'));
  fc.assert(
    fc.property(fc.string({ unit: letter, minLength: 1, maxLength: 12 }), (label) => {
      expect(normalizeEmail(`a@${domainToASCII(`${label}.example`)}`)).toBe(`a@${label}.example`);
    }),
    { seed: 3492, numRuns: 300 },
  );
});
