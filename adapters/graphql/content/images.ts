import type { ResultOf } from 'gql.tada';
import type { Image } from '~/domain/media/image';
import type { Logger } from '~/domain/shared/logger';
import { isSafeAddress } from '~/domain/sites/addresses/link';
import { graphql } from './graphql';

export const imageFragment = graphql(`
  fragment Image on Asset {
    url
    handle
    mimeType
    width
    height
    alternativeText
  }
`);

export type WireImage = ResultOf<typeof imageFragment>;

/** An asset keeps a file and an alternative text for each locale that it has. */
export const localizedImageFragment = graphql(
  `
    fragment LocalizedImage on Asset {
      localizations(includeCurrent: true) {
        locale
        ...Image
      }
    }
  `,
  [imageFragment],
);

const RESIZE_STEPS = 'resize=width:{width},height:{height},fit:{fit}/quality=value:{quality}/output=format:{format}';

/** A drawing needs no resizing, and an animation would lose its motion. */
const SERVED_AS_THEY_ARE = new Set(['image/svg+xml', 'image/gif']);

export function toImage(asset: WireImage | null, logger: Logger): Image | undefined {
  if (!asset) return undefined;
  if (!isSafeAddress(asset.url)) {
    logger.warn('Skipped an image with an unsafe address', { url: asset.url });
    return undefined;
  }
  return {
    url: asset.url,
    alt: asset.alternativeText ?? '',
    width: asset.width ?? undefined,
    height: asset.height ?? undefined,
    resizeUrl: SERVED_AS_THEY_ARE.has(asset.mimeType ?? '') ? undefined : resizeUrlOf(asset, logger),
  };
}

/** Steps go right before the handle: after the host in a legacy address, after the environment's id in a current one. */
function resizeUrlOf({ url, handle, alternativeText }: WireImage, logger: Logger): string | undefined {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  const segments = address?.pathname.split('/').slice(1) ?? [];
  if (!address || handle === '' || segments.pop() !== handle) {
    // The address itself would open the picture of a guarded page to whoever reads the log.
    const details = { host: address?.host, alternativeText };
    logger.warn('An image address cannot take transformations, and is left unchanged', details);
    return undefined;
  }
  return [address.origin, ...segments.filter((segment) => !isStep(segment)), RESIZE_STEPS, handle].join('/');
}

function isStep(segment: string): boolean {
  return segment.includes('=') || segment === 'auto_image' || segment === 'compress';
}
