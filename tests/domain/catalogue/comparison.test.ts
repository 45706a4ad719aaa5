import fc from 'fast-check';
import { assert, describe, expect, it } from 'vitest';
import { addToBasket, changeVariant, entriesOf, readBasket, removeFromBasket } from '~/domain/catalogue/basket';
import { columnsOf, rowsOf } from '~/domain/catalogue/comparison';
import { comparisonQuery, MOST_COMPARED, picksIn } from '~/domain/catalogue/comparison-address';
import { createComparisons } from '~/domain/catalogue/comparisons';
import { aProduct, metric, portWith, visitTo } from './examples';

const products = portWith(
  aProduct('a', {
    specifications: [metric('Length', '6', 'm'), metric('Weight', '10', 'kg'), { name: 'Laser', value: 'Yes' }],
    variants: [
      { id: 'short', nameMetric: 'Short', specifications: [] },
      { id: 'long', nameMetric: 'Long', specifications: [metric('Length', '9', 'm')] },
    ],
  }),
  aProduct('b', { countries: ['CH'], specifications: [metric('Weight', '12', 'kg'), metric('Length', '6.0', 'm')] }),
);
const open = (query: string, locale = 'en') =>
  createComparisons(products, 'Acme').open(visitTo(`/${locale}`), new URLSearchParams(query));

async function grid(query: string, locale?: string) {
  const comparison = await open(query, locale);
  assert(comparison.ok);
  const { picks, products: found, differencesOnly } = comparison.value;
  return rowsOf(columnsOf(picks, found), differencesOnly).map(({ name, cells, differs }) =>
    [name, ...cells.map((cell) => cell?.value ?? 'n/a'), ...(differs ? ['!'] : [])].join(' '),
  );
}

describe('a comparison', () => {
  it.each([
    ['lines specifications up and flags differences', 'p=a&p=b', ['Length 6 6.0', 'Weight 10 12 !', 'Laser Yes n/a !']],
    ['hides what is identical', 'p=a&p=b&differences=true', ['Weight 10 12 !', 'Laser Yes n/a !']],
    ['hides nothing of a single product', 'p=b&differences=true', ['Weight 12', 'Length 6.0']],
    ['takes two variants of one product', 'p=a.short&p=a.long&differences=true', ['Length 6 9 !']],
    ['outlives a product and a variant', 'p=gone&p=a.gone', ['Length 6', 'Weight 10', 'Laser Yes']],
  ])('%s', async (_, query, rows) => expect(await grid(query)).toEqual(rows));

  it('follows the country', async () => {
    expect(await grid('p=a&p=b', 'en-us')).toEqual(['Length 19.7', 'Weight 22', 'Laser Yes']);
  });

  it('refuses too many products without asking the source', async () => {
    products.calls.length = 0;
    expect(await open('p=a&'.repeat(MOST_COMPARED + 1))).toEqual({ ok: false, error: 'too-many' });
    expect(products.calls).toEqual([]);
  });

  it('has an address that gives back any picks', () => {
    const name = fc.string({ minLength: 1, unit: fc.constantFrom('a', '.', '%', '2E', '25', '&', '=', ' ', '線') });
    fc.assert(
      fc.property(fc.array(fc.record({ slug: name, variantId: fc.option(name, { nil: undefined }) })), (picks) => {
        expect(picksIn(new URLSearchParams(comparisonQuery(picks)))).toEqual(picks);
      }),
      { seed: 1 },
    );
  });
});

describe('the basket', () => {
  const STORED =
    '{"classifications":[{"slug":"cutting","products":[{"slug":"a","variantId":"long","key":"1"},{"slug":"a","key":"2"}]},' +
    '{"slug":"crimping","products":[{"slug":"b","key":"3"}]}]}';

  it('places each product under its classification, in the shape that browsers keep', () => {
    let basket = addToBasket(readBasket(null), 'cutting', { slug: 'a', variantId: 'long', key: '1' });
    basket = addToBasket(basket, 'crimping', { slug: 'b', key: '3' });
    basket = addToBasket(basket, 'cutting', { slug: 'a', key: '2' });
    expect(JSON.stringify(basket)).toBe(STORED);
    expect(readBasket(STORED)).toEqual(basket);
  });

  it('drops a classification with its last product', () => {
    expect(removeFromBasket(readBasket(STORED), ['1', '3'])).toEqual({
      classifications: [{ slug: 'cutting', products: [{ slug: 'a', key: '2' }] }],
    });
  });

  it('changes the variant of one entry', () => {
    const variants = entriesOf(changeVariant(readBasket(STORED), '2', 'short')).map(({ variantId }) => variantId);
    expect(variants).toEqual(['long', 'short', undefined]);
  });

  it.each(['', '{"classifications":[', 'null', '7', '{"classifications":{"slug":"a"}}'])(
    'is empty for the text "%s"',
    (stored) => expect(readBasket(stored)).toEqual({ classifications: [] }),
  );

  it('keeps what is sound among damaged entries, each with a key of its own', () => {
    const stored = '[null,{"slug":"c","products":[3,{"key":"x"},{"slug":"a","variantId":12},{"slug":"a"}]}]';
    expect(entriesOf(readBasket(stored))).toEqual([
      { slug: 'a', variantId: '12', key: 'a' },
      { slug: 'a', key: 'a+' },
    ]);
  });
});
