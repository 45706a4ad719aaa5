import { describe, expect, it } from 'vitest';
import { standardForms } from '~/composition/shipped/standard-forms';
import { plainFileName } from '~/domain/enquiries/attachments';
import { STANDARD_FORMS, withKnownTexts } from '~/domain/enquiries/forms/declaration';
import { FIELD_TYPES, LONGEST_MESSAGE } from '~/domain/enquiries/forms/fields';
import { readAnswers } from '~/domain/enquiries/forms/read-answers';
import { recipientsOf, type RecipientRule } from '~/domain/enquiries/recipients';
import { sourcePath, type SentFile } from '~/domain/enquiries/submission';
import { isTrackable } from '~/domain/enquiries/tracking';
import { MEGABYTE } from '~/domain/shared/sizes';
import { shippedTexts } from '~/ui/i18n/shipped-texts.server';
import { createTexts } from '~/ui/i18n/texts.server';
import { EXPERT } from '../../support/enquiry-fixtures';
import { QUOTE, QUOTE_ANSWERS, sentFile } from '../../support/quote-form';
import { visitAt } from '../../support/sample-network';

const texts = createTexts({ name: 'Works', portalName: 'myWorks' });
const visitor = { address: 'office', isEditor: false, user: async () => undefined, cookie: () => undefined };
const standard = (name: string) => standardForms().find(({ id }) => id === name)!;

function read(form: typeof QUOTE, fields: Record<string, string>, files: SentFile[] = []) {
  const offered = [{ slug: 'cs-200', name: 'CS 200' }];
  const outcome = readAnswers(form.fields, { fields, files, visit: visitAt('de'), visitor }, { texts, offered });
  return outcome.ok ? { data: outcome.value, errors: {}, worded: {} } : { data: undefined, ...outcome.error };
}

const parse = (fields: Record<string, string>) => read(standard('expert'), { ...EXPERT, ...fields });
const errorsOf = (fields: Record<string, string>) => parse(fields).errors;
const quote = (fields: Record<string, string>, ...files: SentFile[]) =>
  read(QUOTE, { ...QUOTE_ANSWERS, ...fields }, files);

it('ships each standard form, in texts that the interface has', () => {
  const schema = withKnownTexts((key) => key in shippedTexts('en'));
  expect(
    standardForms()
      .map((form) => schema.parse(form).id)
      .toSorted(),
  ).toEqual(STANDARD_FORMS.toSorted());
});

describe('a declared form', () => {
  it('can have each of the twelve kinds of field', () => {
    expect(QUOTE.fields.map(({ type }) => type).toSorted()).toEqual(FIELD_TYPES.toSorted());
    expect(FIELD_TYPES).toHaveLength(12);
  });

  it.each([
    ['amount', '2,5', '2.5'],
    ['amount', '1 200', '1200'],
    ['amount', '٢٥٠', '250'],
    ['amount', '１２', '12'],
    ['amount', '1.500', '1.500'],
    ['phone', '+٩٧١ ٤ ٥٥٥', '+٩٧١ ٤ ٥٥٥'],
    ['due', '2028-02-29', '2028-02-29'],
    ['steps', 'crimp\ncut', 'cut | crimp'],
    ['material', 'alu', 'alu'],
    ['machine', 'cs-200', 'cs-200'],
  ])('reads the %s %j as %j', (name, typed, meant) => {
    expect(quote({ [name]: typed }).data?.[name]).toBe(meant);
  });

  it.each([
    ['amount', 'many', 'enquiries.errors.number'],
    ['amount', '0', 'enquiries.errors.atLeast'],
    ['amount', '5001', 'enquiries.errors.atMost'],
    ['phone', 'call me', 'enquiries.errors.phone'],
    ['due', '2027-02-29', 'enquiries.errors.date'],
    ['steps', 'cut\nweld', 'form.invalid'],
    ['material', 'Aluminium', 'form.invalid'],
    ['machine', 'cs-999', 'enquiries.errors.product'],
    ['terms', '', 'form.checkboxRequired'],
  ])('refuses the %s %j', (name, typed, complaint) => {
    expect(quote({ [name]: typed }).errors).toEqual({ [name]: complaint });
  });

  it('says which field a general complaint is about, in the language of the visitor', () => {
    expect(quote({ company: '' }).worded).toEqual({ company: 'Werk: Bitte beantworten Sie diese Frage' });
  });

  it.each([
    ['fileKind', [sentFile('a.pdf.exe')]],
    ['fileEmpty', [sentFile('a.pdf', '')]],
    ['fileSize', [sentFile('a.pdf'), sentFile('b.DXF', 'b', MEGABYTE)]],
    ['fileCount', [sentFile('a.pdf'), sentFile('b.pdf'), sentFile('c.pdf')]],
  ])('refuses files with %s', (complaint, files) => {
    expect(quote({}, ...files).errors).toEqual({ drawing: `enquiries.errors.${complaint}` });
  });

  it.each([
    ['C:\\Users\\mira\\Träger 1.pdf', 'Träger 1.pdf'],
    ['../../a|b\u202Efdp.dxf', 'a_bfdp.dxf'],
  ])('knows the file %j as %j', (given, kept) => {
    expect(plainFileName(given)).toBe(kept);
  });
});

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
    expect(recipientsOf(standard(form), { country }, rules)).toEqual([recipient]);
  });

  it.each([
    [{ steps: 'cut | crimp', land: 'PL' }, 'crimping@example.com'],
    [{ steps: 'cut', land: 'PL' }, 'export@example.com'],
    [{ land: 'IT' }, 'office'],
  ])("go by a form's own rules first: %j", (answers, recipient) => {
    expect(recipientsOf(QUOTE, answers, rules)).toEqual([recipient]);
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
