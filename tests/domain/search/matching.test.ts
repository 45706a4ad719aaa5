import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildIndex } from '~/adapters/search/minisearch-index';
import { emphasise, excerptOf } from '~/domain/search/emphasis';
import { fold, foldTraceably } from '~/domain/search/fold';
import { fromMarkup, toMarkup } from '~/domain/search/marked-text';
import { withoutBrandSuffix } from '~/domain/search/search';
import type { SearchDocument } from '~/domain/search/search-index';
import { termsOf } from '~/domain/search/terms';
import type { Language } from '~/domain/shared/language';

const document = (title: string, changes: Partial<SearchDocument> = {}): SearchDocument => ({
  type: 'product',
  title,
  description: '',
  text: '',
  trail: [],
  segments: [],
  language: 'en',
  ...changes,
});

async function emphasised(query: string, description: string, language: Language = 'en') {
  const [hit] = (await buildIndex([document('Item', { description })], language)).find(query);
  return hit && toMarkup(excerptOf(description, '', hit));
}

async function titles(query: string, documents: SearchDocument[]) {
  return (await buildIndex(documents, 'en')).find(query).map((hit) => hit.document.title);
}

describe('a word is found and emphasised as the text spells it', () => {
  it.each<[string, string, Language?]>([
    ['圧着', '全自動端子<em>圧着</em>機です', 'ja'],
    ['端子圧着機', '全自動<em>端子圧着機</em>です', 'ja'],
    ['線', '電<em>線</em>加工', 'ja'],
    ['ｹｰﾌﾞﾙ', 'データ<em>ケーブル</em>用', 'ja'],
    ['けーぶる', 'ﾃﾞｰﾀ<em>ｹｰﾌﾞﾙ</em>用', 'ja'],
    ['压接', '全自动<em>压接</em>机', 'zh'],
    ['𠮷野', 'は<em>𠮷野</em>家', 'ja'],
    ['cs200 切断', '新型<em>CS 200</em>で<em>切断</em>する', 'ja'],
    ['denudage', 'Coupe et <em>dénudage</em>', 'fr'],
    ['DÉNUDAGE', 'Coupe et <em>de\u0301nudage</em>', 'fr'],
    ['rizeni', '<em>Řízení</em> linky', 'cs'],
    ['grösse', 'Jede <em>Größe</em>', 'de'],
    ['pruefen', 'Kabel <em>prüfen</em>', 'de'],
    ['maschine', 'Eine Abisolier<em>maschine</em>', 'de'],
    ['prüf', 'Das Kabel<em>prüf</em>gerät', 'de'],
    ['crimpmaschine', 'Die <em>Crimp\u00ADmaschine</em>', 'de'],
    ['cs200', 'The <em>CS 200</em> cuts'],
    ['CS-200', 'The <em>CS\u00A0200</em> cuts'],
    ['cs 200', 'The <em>CS200</em>™ cuts'],
    ['ＣＳ２００', 'The <em>CS‑200</em> cuts'],
    ['0,35 mm2', 'From <em>0.35</em> <em>mm²</em>'],
    ['crimp', '<em>Crimp</em>ing presses'],
    ['machines', 'One <em>machine</em>'],
    ['crimpng', '<em>Crimping</em> presses'],
    ['cirmping', '<em>Crimping</em> presses'],
    ['presses f', 'Crimping <em>presses</em>'],
  ])('%s in %s', async (query, markup, language) => {
    expect(await emphasised(query, markup.replaceAll(/<\/?em>/g, ''), language)).toBe(markup);
  });
});

it.each([
  ['cs 400', 'The CS 200'],
  ['2001', 'Since 2000'],
  ['ring', 'During the night'],
  ['crimping robots', 'Crimping presses'],
  ['圧機', '圧着機'],
  ['.*', 'Anything'],
])('%s does not find %s', async (query, description) => {
  expect(await emphasised(query, description)).toBeUndefined();
});

it('a word that exists is not taken for a typo of another', async () => {
  expect(await titles('cable', [document('Table'), document('Cable')])).toEqual(['Cable']);
});

it.each(['CS 200', 'cs200', 'CS-200'])('%s ranks that very model first', async (query) => {
  const found = await titles(query, [
    document('CS 200 and CS 200 S', { type: 'classification', description: 'CS 200, CS 200', text: 'CS 200' }),
    document('CS 2000'),
    document('CS 400', { description: 'Up to 200 m' }),
    document('CS 200 | Maker', { language: 'de' }),
  ]);
  expect(found).toEqual(['CS 200 | Maker', 'CS 200 and CS 200 S', 'CS 2000']);
});

it('a name of two words is found as one', async () => {
  expect(await titles('linecontrol', [document('Line Insight'), document('Line Control')])).toEqual(['Line Control']);
});

it('the excerpt comes from where the word is, and a heading reads on', () => {
  const evidence = { terms: ['braid'], words: ['braid'] };
  const long = `${'Filler words '.repeat(40)}with braid ${'and more '.repeat(40)}`;
  expect(toMarkup(excerptOf('Lead.', 'First.\nBraid\nIt frays.', evidence))).toBe('<em>Braid</em> · It frays.');
  expect(toMarkup(excerptOf('Lead.', long, evidence))).toMatch(/^… .{30,60}<em>braid<\/em>.{100,180} …$/);
  expect(toMarkup(excerptOf('Lead.', 'Nothing here.', evidence))).toBe('Lead.');
});

it('content and query stay text', async () => {
  expect(await emphasised('<script> amp', '<script>"a" &amp; <em>')).toBe(
    '&lt;<em>script</em>&gt;&quot;a&quot; &amp;<em>amp</em>; &lt;em&gt;',
  );
});

it.each([
  ['Crimping | Maker', 'Crimping'],
  ['Cut | strip | Maker', 'Cut | strip'],
  ['圧着｜Maker', '圧着'],
  ['| Maker', '| Maker'],
])('the title %s shows as %s', (title, shown) => {
  expect(withoutBrandSuffix(title)).toBe(shown);
});

describe('for any text', () => {
  const pieces = [
    'CS',
    ' ',
    '-',
    '200',
    'ß',
    'İ',
    'Σ',
    'é',
    'e\u0301',
    'ｹ',
    'ﾞ',
    'が',
    '圧',
    '𠮷',
    '²',
    '<em>',
    '&lt;',
    '\n',
    '😀',
  ];
  const anyText = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((chosen) => chosen.join(''));

  it('the index and the emphasis fold alike', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(foldTraceably(text).folded).toBe(fold(text));
      }),
    );
  });

  it('emphasis changes no character, and its markup reads back', () => {
    fc.assert(
      fc.property(anyText, anyText, (text, query) => {
        const marked = emphasise(text, { terms: termsOf(query), words: termsOf(query) });
        expect(marked.map((part) => part.text).join('')).toBe(text);
        expect(fromMarkup(toMarkup(marked))).toEqual(marked);
      }),
    );
  });
});

describe('a product', () => {
  const products = [
    document('CS 200', { text: 'Replaces the CS 210 and 704-1180-B' }),
    document('CS 210', { text: 'Article number: 704-1180', codes: ['704-1180'] }),
    document('HT 256', { text: 'Wire: 4–20 mm²' }),
    document('CS 20', { text: 'Interfaces: I/O\nWire: 6 mm²' }),
  ];

  it('with the figure and its unit comes before one that is named by the figure', async () => {
    expect(await titles('20 mm²', products)).toEqual(['HT 256', 'CS 20']);
  });

  it.each(['CZ 200', 'CS 20O', 'CS 2OO', 'CSS 200', 'SC 200'])('is found by the near miss %s', async (query) => {
    expect((await titles(query, products))[0]).toBe('CS 200');
  });

  it('is found by its exact name alone where one has it', async () => {
    expect([await titles('HT 265', products), await titles('CS 200', products)]).toEqual([['HT 256'], ['CS 200']]);
  });

  it.each(['704-1180', '7041180', '704 1180'])('comes first for its article number %s', async (query) => {
    expect((await titles(query, products))[0]).toBe('CS 210');
  });
});

describe('spacing', () => {
  const machines = [
    document('CP 120', { text: 'Crimps 50 mm² with V-blades, 230 a minute. Has an inkjet.' }),
    document('CS 200', { text: 'Cuts with V-blades 230 mm long.\nWire: 120 mm²\nSupply: 230 V\nSpeaks OPC UA.' }),
  ];

  it.each([
    ['120mm2', 'CS 200'],
    ['120 mm2', 'CS 200'],
    ['230V', 'CS 200'],
    ['opcua', 'CS 200'],
    ['ink jet', 'CP 120'],
  ])('%s finds the %s first', async (query, title) => expect((await titles(query, machines))[0]).toBe(title));

  it('shows the passage that has the figure with its unit', async () => {
    const [hit] = (await buildIndex(machines, 'en')).find('230V');
    expect(toMarkup(excerptOf('', hit!.document.text, hit!))).toMatch(/^Supply: <em>230/);
  });

  it('tells another model from the one asked for', async () => {
    const index = await buildIndex(machines, 'en');
    expect(['CS 250', 'CS 200'].map((query) => index.find(query)[0]!.isSimilar)).toEqual([true, undefined]);
  });
});

it('a revised index answers as a new one does, and refuses to revise products', async () => {
  const page = (title: string, text: string) => ({
    ...document(title, { text }),
    type: 'page' as const,
    segments: [title],
  });
  const [kept, gone, edited] = [page('Kept', 'copper wire'), page('Gone', 'secret wire'), page('Edited', 'old wire')];
  const next = [kept, { ...edited, text: 'fresh wire' }, page('New', 'fresh copper')];
  const [revised, rebuilt] = [await buildIndex([kept, gone, edited], 'en'), await buildIndex(next, 'en')];

  expect(revised.revise(next)).toBe(true);
  for (const query of ['wire', 'secret', 'old', 'fresh', 'copper', 'secrat']) {
    expect(new Set(revised.find(query).map((hit) => hit.document)), query).toEqual(
      new Set(rebuilt.find(query).map((hit) => hit.document)),
    );
  }
  expect(revised.revise([...next, { ...kept, type: 'product' }])).toBe(false);
});
