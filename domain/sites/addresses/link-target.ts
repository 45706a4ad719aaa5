import { fail, ok, type Result } from '~/domain/shared/result';
import { isLocalPath, isSafeAbsoluteAddress, isSafeAddress, type Link } from './link';

export function parseTarget(target: string): Result<Link, string> {
  const [, scheme, rest = ''] = /^(page|product|service|action|hard):(.+)$/s.exec(target) ?? [];
  if (scheme === 'page') {
    const [, pageId = '', pageParameters] = /^([^?#]*)(.+)?$/s.exec(rest) ?? [];
    return ok({ kind: 'page', pageId, ...(pageParameters && { pageParameters }) });
  }
  if (scheme === 'product') return ok({ kind: 'product', productSlug: rest });
  if (scheme === 'service') return ok({ kind: 'service', serviceSlug: rest });
  if (isSafeAbsoluteAddress(target)) return ok({ kind: 'external', url: target });

  const isPath = scheme === 'action' || (scheme === 'hard' && isSafeAddress(rest)) || isLocalPath(target);
  if (isPath || target.startsWith('#')) return ok({ kind: 'path', path: target });
  return fail(
    `"${target}" is not an allowed link; start it with page:, product:, service:, /, #, https://, mailto:, tel:, action: or hard:`,
  );
}

export function targetOf(link: Link): string {
  switch (link.kind) {
    case 'page':
      return `page:${link.pageId}${link.pageParameters?.replace(/^(?=[^?#])/, '?') ?? ''}`;
    case 'product':
      return `product:${link.productSlug}`;
    case 'service':
      return `service:${link.serviceSlug}`;
    case 'path':
      return link.path;
    case 'external':
      return link.url;
  }
}
