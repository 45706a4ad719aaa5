import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Installation } from '~/composition/installation';
import { EDITOR, granted, OPERATOR } from '~/domain/access/actor';
import type { SentFile } from '~/domain/enquiries/submission';
import { DAY } from '~/domain/shared/clock';
import { fail } from '~/domain/shared/result';
import { describeProblem } from '~/domain/transfer/import-report';
import { folderWith, siteWith } from '../../adapters/site-folder/small-site';
import { CONTACT, EXPERT } from '../../support/enquiry-fixtures';
import { fakeClock, recordingOutbox } from '../../support/fakes';
import { importProducts } from '../../support/product-import';
import { QUOTE, QUOTE_ANSWERS, QUOTE_YAML, sentFile } from '../../support/quote-form';
import { openTestInstallation } from '../../support/test-installation';

const [clock, outbox] = [fakeClock(), recordingOutbox()];
let installation: Installation;
let get: Installation['get'];
beforeEach(async () => {
  outbox.mails.length = 0;
  installation = await openTestInstallation({ overrides: { clock, outbox } });
  ({ get } = installation);
});
afterEach(() => installation.close());

async function importSite(folder: string, force = false) {
  const report = await get('siteTransfer').import(OPERATOR, folder, { dryRun: false, prune: false, force });
  return granted(report).errors.map(describeProblem);
}
const withQuote = (text = QUOTE_YAML) => siteWith({ 'forms/quote.yaml': text });

async function submit(form: string, fields: Record<string, string>, ...files: SentFile[]) {
  const { main } = await get('sites').network();
  const locale = { ...main.defaultLocale, language: 'de' as const };
  const visit = await get('sites').publicVisit({ site: main, locale });
  const visitor = { address: 'office', isEditor: false, user: async () => undefined, cookie: () => undefined };
  return get('enquiries').submit(form, { fields, files, visit, visitor });
}

async function storedFiles() {
  const keys = [];
  for await (const key of get('fileStore').keys('enquiries/')) keys.push(key);
  return keys;
}

describe('a declaration', () => {
  it.each([
    ['type: phone', 'type: telephone', ':5: type: expected one of text, longText'],
    ['label: Phone', 'lable: Phone', ':5: fields: unknown key "lable"'],
    ['label: Phone', 'label: { english: Phone }', ':5: label: unknown key "english"'],
    ['label: Phone', 'label: { text: enquiries.fields.fon }', ':5: label: the interface has no text'],
    ['name: phone', 'name: company', ':5: name: "company" is listed twice'],
    ['name: phone', 'name: page', ':5: name: "page" is taken'],
    ['min: 1,', 'min: 6000,', ':8: max: is less than min'],
    ['megabytes: 1', 'megabytes: 500', ':16: megabytes: expected a whole number from 1 to 50'],
    ['steps: crimp', 'steps: crimps', ':19: steps: "crimps" is none of its options'],
    ['[PL, AE]', '[PL, UAE]', ':20: countries: expected a country code'],
  ])('with %j as %j is refused with its line', async (right, wrong, problem) => {
    expect((await importSite(withQuote(QUOTE_YAML.replace(right, wrong)))).join('\n')).toContain(
      `forms/quote.yaml${problem}`,
    );
    expect(await get('formStore').all()).toEqual([]);
  });

  it('must exist for a block that names it', async () => {
    const page = { 'pages/main/page-ask/en.md': '---\ntitle: Ask\nslug: ask\n---\n\n```yaml form\nform: quote\n```\n' };
    expect(await importSite(siteWith(page))).toEqual([expect.stringContaining('en.md:7: there is no form "quote"')]);
    expect(await importSite(siteWith({ ...page, 'forms/quote.yaml': QUOTE_YAML }))).toEqual([]);
  });

  it('is exported as a file that imports to the same', async () => {
    await importSite(withQuote());
    const copy = folderWith();
    await get('siteTransfer').export(copy);
    await get('formEditing').remove(OPERATOR, 'quote');
    expect(await importSite(copy)).toEqual([]);
    expect(await get('formStore').all()).toEqual([QUOTE]);
  });

  it('is saved by whoever may, on record, and not undone by the next import', async () => {
    const folder = withQuote();
    await importSite(folder);
    const edited = { ...QUOTE, title: 'Offer' };
    expect(await get('formEditing').save(EDITOR, edited)).toEqual(fail('forbidden'));
    expect(await get('formEditing').save(OPERATOR, { ...edited, fields: [] })).toMatchObject(
      fail({ fields: 'needs at least one field' }),
    );
    await get('formEditing').save(OPERATOR, edited);
    expect((await get('forms').all()).get('quote')?.title).toBe('Offer');
    expect((await get('auditTrail').all()).at(-1)).toMatchObject({ action: 'save-form', subject: 'quote' });

    expect(await importSite(folder)).toEqual([expect.stringContaining('form quote changed in the store')]);
    await get('siteTransfer').export(folder);
    expect(readFileSync(join(folder, 'forms/quote.yaml'), 'utf8')).toContain('title: Offer');
  });
});

describe('an enquiry', () => {
  beforeEach(async () => {
    await importSite(withQuote());
    await importProducts(installation, 'Name,Classification\nCS 200,Cutting\nCS 400,Cutting');
  });

  it('keeps its labels, files, products and consent when its form changes', async () => {
    const answers = { ...QUOTE_ANSWERS, machine: 'cs-200', material: 'alu', land: 'PL', remarks: 'Soon.' };
    await submit('quote', { ...answers, from: '/en/products/cutting/cs-400' }, sentFile('a.pdf'));
    await get('formEditing').save(OPERATOR, {
      id: 'quote',
      title: 'Other',
      fields: [{ name: 'n', type: 'text', label: 'N' }],
    });

    const { leads, rows } = (await get('leads').enquiriesOf('quote'))!;
    expect(leads[0]?.details).toMatchObject({
      title: 'Quote',
      questions: expect.arrayContaining([{ name: 'material', type: 'choice', label: 'Material', shown: 'Aluminium' }]),
      files: [{ field: 'drawing', name: 'a.pdf', size: 9 }],
      products: [{ name: 'CS 200' }, { name: 'CS 400' }],
      consents: [{ name: 'terms', words: 'Ich stimme zu.' }],
    });
    expect(rows.map((row) => row.slice(5).join())).toEqual([
      'n,company,replyTo,land,machine,material,remarks,drawing,aboutProducts',
      ',Keller Kabel,mira@example.com,PL,cs-200,alu,Soon.,a.pdf,cs-200 | cs-400',
    ]);
    expect(outbox.mails).toMatchObject([
      {
        to: ['export@example.com'],
        replyTo: 'mira@example.com',
        values: { form: 'Quote', about: 'CS 200, Keller Kabel' },
      },
    ]);
    expect(outbox.mails[0]?.values['details']).toMatch(
      /Land: Poland\nMachine: CS 200\nMaterial: Aluminium\n.*Remarks:\nSoon\.\n\nDrawing: a\.pdf\nhttp/s,
    );
  });

  it('of a standard form is mailed and exported as stored format 1 had it', async () => {
    await submit('expert', { ...EXPERT, telephone: '041 555', subject: 'CS 200' });
    await submit('oss', { ...CONTACT, product: 'CS', serialNumber: '1', message: 'Kernel' });
    expect(outbox.mails[0]?.values['details']).toMatch(
      /^Subject: CS 200\nFirst name: Mira\nLast name: Keller\nEmail: mira@example.com\nTelephone: 041 555\nCompany: Keller Kabel\nCountry: Switzerland\nLanguage: de\nPage: \S+\n\nCan it strip 6 mm²\?$/,
    );
    expect((await get('leads').enquiries()).rows[0]?.join()).toBe(
      'id,receivedAt,form,language,page,subject,firstName,lastName,email,telephone,company,country,product,serialNumber,helpful,message',
    );
  });

  it('is a new one with a revised file, and leaves no file behind when it is a repeat or fails', async () => {
    for (const text of ['first', 'first', 'other']) await submit('quote', QUOTE_ANSWERS, sentFile('a.pdf', text));
    vi.spyOn(outbox, 'post').mockRejectedValueOnce(new Error('disk full'));
    await expect(submit('quote', QUOTE_ANSWERS, sentFile('b.pdf'))).rejects.toThrow('disk full');
    expect([(await get('leads').all()).length, (await storedFiles()).length]).toEqual([2, 2]);
  });

  it('takes its files along at the end of the retention period', async () => {
    await submit('quote', QUOTE_ANSWERS, sentFile('a.pdf'));
    clock.advance(729 * DAY);
    await get('enquiries').forgetOld();
    expect(await storedFiles()).toHaveLength(1);
    clock.advance(2 * DAY);
    await get('enquiries').forgetOld();
    expect([await storedFiles(), (await get('detailsStore').all()).size]).toEqual([[], 0]);
  });
});
