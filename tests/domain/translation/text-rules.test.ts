import { expect, it } from 'vitest';
import { INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { flawOf, usableTexts } from '~/domain/translation/interface-texts/text-rules';
import { shippedTexts } from '~/ui/i18n/shipped-texts.server';

it.each([
  ['a', 'Ciao', 'Hello {{name}}', 'lacks {{name}}'],
  ['a', 'Ciao {{nome}}', 'Hello {{name}}', 'lacks {{name}} and must not have {{nome}}'],
  ['a', 'Ciao {{name}', 'Hello {{name}}', 'lacks {{name}}'],
  ['a', 'Leggi <link>qui', 'Read <link>here</link>', 'lacks </link>'],
  ['a', '$t(mail.subject)', 'Hello', 'must not have $t('],
  ['a_other', 'Risultati', '{{count}} hits', 'lacks {{count}}'],
])('refuses %s: %s', (key, text, english, cause) => {
  expect(flawOf(key, text, 'it', english)).toContain(cause);
});

it('lets a form for one number spell it out, and any text name the company', () => {
  expect(flawOf('a_two', 'نتيجتان من {{company}}', 'ar', '{{count}} hits')).toBeUndefined();
  expect(flawOf('a_one', 'Один результат', 'ru', '{{count}} hits')).toContain('lacks {{count}}');
});

it('leaves out a stored text that a later version has dropped or changed', () => {
  const own = { kept: 'Sì', changed: 'Ciao', dropped: 'No', constructor: 'x' };
  expect(usableTexts(own, 'it', { kept: 'Yes', changed: 'Hello {{name}}' })).toEqual({ kept: 'Sì' });
});

it.each(INTERFACE_LANGUAGES)('would take every shipped text in %s', (language) => {
  const usable = usableTexts(shippedTexts(language), language, shippedTexts('en'));
  expect(Object.keys(shippedTexts(language)).filter((key) => !(key in usable))).toEqual([]);
});
