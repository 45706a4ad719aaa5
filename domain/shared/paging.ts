export interface Paged<Item> {
  readonly items: readonly Item[];
  /** Counted from 1. */
  readonly page: number;
  readonly pageCount: number;
  readonly total: number;
}

/** A page number as typed into an address; anything else means the first page. */
export function pageNumber(text: string | null | undefined): number {
  return /^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : 1;
}

export function countPages(total: number, pageSize: number): number {
  return Math.max(1, Math.ceil(total / pageSize));
}

export function pageOf<Item>(all: readonly Item[], page: number, pageSize: number): Paged<Item> {
  const items = all.slice((page - 1) * pageSize, page * pageSize);
  return { items, page, pageCount: countPages(all.length, pageSize), total: all.length };
}
