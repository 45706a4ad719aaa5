import type { ResultOf } from 'gql.tada';
import type { Logger } from '~/domain/shared/logger';
import { isSafeAbsoluteAddress, isSafeAddress, type ExternalLink, type Link } from '~/domain/sites/addresses/link';
import { graphql } from './graphql';
import { filled } from './scalars';

/** Each field of several link kinds has a union of its own, so the fragment is written on what they all implement. */
export const linkFragment = graphql(`
  fragment Link on Entity {
    __typename
    id
    ... on PageLink {
      locale
      text
      pageParameters
      openInNewTab
      page(locales: $everyLocale) {
        ... on Node {
          id
        }
      }
    }
    ... on PathLink {
      locale
      text
      path
    }
    ... on ExternalLink {
      locale
      text
      url
    }
    ... on ProductLink {
      locale
      text
      productSlug
    }
    ... on ServiceLink {
      locale
      text
      serviceSlug
    }
  }
`);

export type WireLink = ResultOf<typeof linkFragment>;

/** Not the same as no link: a teaser or menu item whose link leads nowhere is left out as a whole. */
const LINK_TO_NOWHERE: Link = { kind: 'path', path: '' };

export function toOptionalLink(link: WireLink | null, logger: Logger): Link | undefined {
  return link ? toLink(link, logger) : undefined;
}

export function toLink(link: WireLink, logger: Logger): Link {
  switch (link.__typename) {
    case 'PageLink':
      // A page that is deleted, or not in this stage, comes as null.
      if (!link.page) return LINK_TO_NOWHERE;
      return {
        kind: 'page',
        text: filled(link.text),
        pageId: link.page.id,
        pageParameters: filled(link.pageParameters),
        openInNewTab: link.openInNewTab || undefined,
      };
    case 'PathLink':
      return isSafe(link.path, logger) ? { kind: 'path', text: filled(link.text), path: link.path } : LINK_TO_NOWHERE;
    case 'ExternalLink':
      return isSafe(link.url, logger) ? { ...externalLink(link.url), text: filled(link.text) } : LINK_TO_NOWHERE;
    case 'ProductLink':
      return { kind: 'product', text: filled(link.text), productSlug: link.productSlug };
    case 'ServiceLink':
      return { kind: 'service', text: filled(link.text), serviceSlug: link.serviceSlug };
    default:
      logger.warn('Skipped an unknown kind of link', { type: link.__typename });
      return LINK_TO_NOWHERE;
  }
}

/** Rich text has only an address for a link, so `page:`, `product:` and `service:` name the other kinds. */
export function linkFromAddress(written: string, logger: Logger): Link | undefined {
  const address = written.trim();
  const [, kind, name = '', parameters] = /^(page|product|service):([^?#]+)(.*)$/.exec(address) ?? [];
  if (kind === 'page') return { kind, pageId: name, pageParameters: filled(parameters) };
  if (kind === 'product') return { kind, productSlug: name };
  if (kind === 'service') return { kind, serviceSlug: name };
  if (address === '' || !isSafe(address, logger)) return undefined;
  return isSafeAbsoluteAddress(address) ? externalLink(address) : { kind: 'path', path: address };
}

const ASSET_ADDRESS = /^https?:\/\/(?:[\w-]+\.graphassets|media\.graphcms)\.com\//i;

function externalLink(url: string): ExternalLink {
  const address = url.trim();
  return ASSET_ADDRESS.test(address) ? { kind: 'external', url: address, isAsset: true } : { kind: 'external', url };
}

function isSafe(written: string, logger: Logger): boolean {
  const address = written.trim().replace(/^hard:/, '');
  const isRelative = !/^[^/?#]*:|^[/\\]/.test(address);
  if (isRelative || isSafeAddress(address) || address.startsWith('action:')) return true;
  logger.warn('Skipped a link with an unsafe address', { address: written });
  return false;
}
