import type { Link } from '~/domain/sites/addresses/link';
import { parseTarget } from '~/domain/sites/addresses/link-target';

/** People leave out `https://`, `mailto:` and `tel:`. Nothing for what no page may link to. */
export function linkFromTyped(typed: string): Link | undefined {
  const address = typed.trim();
  const completed = address
    .replace(/^(?=[^\s@:/]+@[^\s@:/]+$)/, 'mailto:')
    .replace(/^(?=[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}(?:[/?#]|$))/u, 'https://')
    .replace(/^\+[\d\s-]{6,}$/, (number) => `tel:${number.replaceAll(/[\s-]/g, '')}`);
  const link = parseTarget(completed);
  return link.ok ? link.value : undefined;
}
