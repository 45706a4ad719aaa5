interface LinkText {
  /** May hold `{{name}}`, which stands for the name of the product in question. */
  readonly text?: string;
}

export interface PageLink extends LinkText {
  readonly kind: 'page';
  readonly pageId: string;
  /** A query, a fragment or both: `?tab=figures#dividend`. */
  readonly pageParameters?: string;
  readonly openInNewTab?: boolean;
}

/** A path on the current site, without locale; or `action:name`; or `hard:/path`, which loads as written. */
export interface PathLink extends LinkText {
  readonly kind: 'path';
  readonly path: string;
}

export interface ExternalLink extends LinkText {
  readonly kind: 'external';
  readonly url: string;
  /** The address of one of the content source's own files, which a guarded page keeps to itself. */
  readonly isAsset?: boolean;
}

export interface ProductLink extends LinkText {
  readonly kind: 'product';
  readonly productSlug: string;
}

export interface ServiceLink extends LinkText {
  readonly kind: 'service';
  readonly serviceSlug: string;
}

export type Link = PageLink | PathLink | ExternalLink | ProductLink | ServiceLink;

/** An id, a slug or an address, as the author wrote it. */
export function destinationOf(link: Link): string {
  switch (link.kind) {
    case 'page':
      return link.pageId;
    case 'product':
      return link.productSlug;
    case 'service':
      return link.serviceSlug;
    case 'path':
      return link.path;
    case 'external':
      return link.url;
  }
}

export interface ResolvedLink {
  readonly text: string;
  /** An address, or the action's name. */
  readonly to: string;
  /** The router follows `internal` links; `external` ones are plain anchors. */
  readonly mode: 'internal' | 'external' | 'action';
  readonly target?: '_blank';
  readonly analyticsValue?: string;
}

const SAFE_ABSOLUTE_ADDRESS = /^(?:https?:\/\/[^\s/\\]|mailto:|tel:)/i;

/** A list of what is allowed, so that no spelling of `javascript:` or `data:` gets through. */
export function isSafeAbsoluteAddress(address: string): boolean {
  return SAFE_ABSOLUTE_ADDRESS.test(address);
}

/** Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks before they do. */
export function isLocalPath(address: string): boolean {
  return /^\/(?![/\\])[^\p{Cc}]*$/u.test(address);
}

export function isSafeAddress(address: string): boolean {
  return isLocalPath(address) || isSafeAbsoluteAddress(address);
}
