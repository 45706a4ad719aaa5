import { describe, expect, it } from 'vitest';
import { ENQUIRY_SCHEMAS, LONGEST_MESSAGE } from '~/domain/enquiries/forms';
import { recipientsOf, type RecipientRule } from '~/domain/enquiries/recipients';
import { sourcePath } from '~/domain/enquiries/submission';
import { isTrackable } from '~/domain/enquiries/tracking';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import { enquiry, EXPERT } from '../../support/enquiry-fixtures';

const parse = (fields: object) => ENQUIRY_SCHEMAS.expert.safeParse({ ...EXPERT, ...fields });

function errorsOf(fields: object) {
  const { error } = parse(fields);
  return error ? fieldErrorsOf(error) : {};
}

describe('a form’s fields', () => {
  it.each([
    [' Mira@Example.COM ', 'mira@example.com'],
    ["o'neill+wire@mail.example.org", "o'neill+wire@mail.example.org"],
    ['info@müller.example', 'info@müller.example'],
    ['ｓａｔｏ＠ｅｘａｍｐｌｅ．ｃｏｍ', 'sato@example.com'],
  ])('read the address %j as %j', (email, meant) => {
    expect(parse({ email }).data?.email).toBe(meant);
  });

  it.each(['', 'mira', 'mira@example', 'a..b@example.com', 'a@example.com, b@example.com', 'a@example.com\r\nBcc: b'])(
    'refuse the address %j',
    (email) => {
      expect(errorsOf({ email })).toEqual({ email: 'enquiries.errors.email' });
    },
  );

  it('take white space for no answer, and only a real country', () => {
    expect(errorsOf({ firstName: ' \t\u3000', country: 'ALL' })).toEqual({
      firstName: 'enquiries.errors.firstName',
      country: 'enquiries.errors.country',
    });
  });

  it('keep line breaks in a message only, and control characters nowhere', () => {
    expect(parse({ company: 'A\r\nB\0', message: 'one\r\n\ttwo\0three\uD800' }).data).toMatchObject({
      company: 'A B',
      message: 'one\n\ttwo three\uFFFD',
    });
  });

  it('refuse what is too long, counting a line break once', () => {
    expect(errorsOf({ message: `${'a\r\n'.repeat(LONGEST_MESSAGE / 2 - 1)}aa` })).toEqual({});
    expect(errorsOf({ message: 'a'.repeat(LONGEST_MESSAGE + 1), email: `${'a'.repeat(200)}@example.com` })).toEqual({
      message: 'enquiries.errors.messageTooLong',
      email: 'form.tooLong',
    });
  });

  it.each(['https://example.org/', '//example.org', '/\\example.org', `/${'a'.repeat(2000)}`])(
    'do not take %#, which is no page of the site, for their source',
    (claimed) => {
      expect(sourcePath(claimed)).toBeUndefined();
    },
  );
});

describe('recipients', () => {
  const rules: RecipientRule[] = [
    { forms: ['oss'], to: ['legal'] },
    { forms: ['expert'], countries: ['US', 'CA'], to: ['americas'] },
    { to: ['office'] },
  ];

  it.each([
    ['oss', 'US', 'legal'],
    ['expert', 'CA', 'americas'],
    ['expert', 'CH', 'office'],
    ['whitepaper', 'US', 'office'],
    ['feedback', undefined, 'office'],
  ] as const)('of the %s form from %s are %s', (form, country, recipient) => {
    expect(recipientsOf(enquiry('one', { form, answers: { country } }), rules)).toEqual([recipient]);
  });
});

describe('analytics', () => {
  it.each([
    ['company/history', true],
    ['enquiry/expert', true],
    ['enquiry/subscription/confirm', false],
    ['MyKomax/tickets', false],
    ['editor', false],
    ['style-guide', false],
  ])('may learn of %s: %s', (path, expected) => {
    expect(isTrackable(path.split('/'), 'mykomax')).toBe(expected);
  });
});
