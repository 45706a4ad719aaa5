import type { ProductPick } from './comparison-address';

export interface BasketEntry extends ProductPick {
  /** Tells two entries of one product apart. */
  readonly key: string;
}

export interface BasketGroup {
  readonly slug: string;
  readonly products: readonly BasketEntry[];
}

/** Browsers keep it in exactly this shape, so every later version must be able to read it. */
export interface Basket {
  readonly classifications: readonly BasketGroup[];
}

export function entriesOf({ classifications }: Basket): BasketEntry[] {
  return classifications.flatMap(({ products }) => products);
}

export function addToBasket({ classifications }: Basket, classification: string, entry: BasketEntry): Basket {
  const exists = classifications.some(({ slug }) => slug === classification);
  const groups = exists ? classifications : [...classifications, { slug: classification, products: [] }];
  return {
    classifications: groups.map(({ slug, products }) => ({
      slug,
      products: slug === classification ? [...products, entry] : products,
    })),
  };
}

export function removeFromBasket(basket: Basket, keys: readonly string[]): Basket {
  return mapGroups(basket, (products) => products.filter(({ key }) => !keys.includes(key)));
}

export function changeVariant(basket: Basket, key: string, variantId: string | undefined): Basket {
  return mapGroups(basket, (products) =>
    products.map((entry) => (entry.key === key ? { ...entry, variantId } : entry)),
  );
}

/** A classification goes with its last product. */
function mapGroups(basket: Basket, map: (products: readonly BasketEntry[]) => readonly BasketEntry[]): Basket {
  const groups = basket.classifications.map(({ slug, products }) => ({ slug, products: map(products) }));
  return { classifications: groups.filter(({ products }) => products.length > 0) };
}

/** Keeps whatever is sound in stored text, and never throws. */
export function readBasket(stored: string | null | undefined): Basket {
  const data = parseJson(stored);
  const keys = new Set<string>();
  let basket: Basket = { classifications: [] };
  for (const group of listOf(Array.isArray(data) ? data : fieldOf(data, 'classifications'))) {
    const classification = textOf(group, 'slug');
    for (const product of listOf(fieldOf(group, 'products'))) {
      const slug = textOf(product, 'slug');
      if (!classification || !slug) continue;
      let key = textOf(product, 'key') ?? slug;
      while (keys.has(key)) key += '+';
      keys.add(key);
      basket = addToBasket(basket, classification, { slug, variantId: textOf(product, 'variantId'), key });
    }
  }
  return basket;
}

function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return undefined;
  }
}

function fieldOf(record: unknown, name: string): unknown {
  return typeof record === 'object' && record !== null ? Reflect.get(record, name) : undefined;
}

function textOf(record: unknown, name: string): string | undefined {
  const value = fieldOf(record, name);
  return (typeof value === 'string' && value !== '') || typeof value === 'number' ? String(value) : undefined;
}

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
