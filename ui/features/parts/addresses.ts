import { PARTS_SEGMENT } from '~/domain/parts/basket';
import { addressesIn } from '~/ui/features/identity/portal/addresses';

export function partsAddress(portalPath: string, code: string, query?: Record<string, string>): string {
  const search = query ? `?${new URLSearchParams(query).toString()}` : '';
  return `${addressesIn(portalPath).machine(code)}/${PARTS_SEGMENT}${search}`;
}
