import type { CSSProperties, ReactNode } from 'react';
import { pictureOf, type Image, type ImageFormat, type ImagePreset } from '~/domain/media/image';

interface PictureProps {
  readonly image: Image;
  readonly preset: ImagePreset;
  readonly format?: ImageFormat;
  /** How wide it shows. By default, the preset's width or the screen's, whichever is less. */
  readonly sizes?: string;
  /** For the one large image of the first screen. */
  readonly priority?: boolean;
  readonly className?: string;
}

export function Picture({ image, preset, format, sizes, priority, className }: PictureProps): ReactNode {
  const picture = pictureOf(image, preset, format);
  const { focus } = image;
  return (
    <img
      {...picture}
      alt={image.alt}
      sizes={picture.srcSet && (sizes ?? `(max-width: ${picture.width}px) 100vw, ${picture.width}px`)}
      loading={priority ? undefined : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      className={className}
      data-focus={focus && ''}
      style={
        focus &&
        ({
          objectPosition: `${focus.x}% ${focus.y}%`,
          '--frame': `${picture.width} / ${picture.height}`,
        } as CSSProperties)
      }
      data-drawing={/\.svg$/i.test(image.url) ? '' : undefined}
    />
  );
}
