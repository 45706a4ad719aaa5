import { VIDEO_PLAYER_ORIGINS } from '~/domain/media/video';

export type Directive = 'script-src' | 'connect-src' | 'frame-src' | 'form-action';

/** An outside origin that pages may use in one way. */
export interface ContentSource {
  readonly directive: Directive;
  readonly source: string;
}

interface PolicyParts {
  /** Marks an application's inline scripts. A public page has none. */
  readonly nonce?: string;
  readonly ownOrigins: readonly string[];
  readonly sources: readonly ContentSource[];
  readonly isFramable: boolean;
}

export function contentSecurityPolicy({ nonce, ownOrigins, sources, isFramable }: PolicyParts): string {
  const allowed = (directive: Directive, ...more: readonly string[]): string =>
    [
      directive,
      ...new Set([
        "'self'",
        ...more,
        ...sources.filter((entry) => entry.directive === directive).map(({ source }) => source),
      ]),
    ].join(' ');
  return [
    "default-src 'self'",
    // Speculation rules are data, by which the page's script asks for a prefetch.
    allowed('script-src', "'inline-speculation-rules'", ...(nonce ? [`'nonce-${nonce}'`] : [])),
    allowed('connect-src', ...(import.meta.env.DEV ? ['ws:'] : [])),
    allowed('frame-src', ...ownOrigins, ...VIDEO_PLAYER_ORIGINS),
    allowed('form-action', ...ownOrigins),
    // Content may keep its pictures and videos on any host.
    'img-src * data: blob:',
    'media-src * blob:',
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    `frame-ancestors ${isFramable ? ["'self'", ...ownOrigins].join(' ') : "'none'"}`,
  ].join('; ');
}
