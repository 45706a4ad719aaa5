/** In whole percent from the left and from the top. */
export interface Focus {
  readonly x: number;
  readonly y: number;
}

export interface Image {
  readonly url: string;
  /** Empty when the image only decorates. */
  readonly alt: string;
  readonly width?: number;
  readonly height?: number;
  /**
   * The address of a resized copy, with `{width}`, `{height}`, `{fit}`, `{quality}` and `{format}` to fill in.
   * Absent where the source cannot resize, for SVG and for animations.
   */
  readonly resizeUrl?: string;
  /** What stays in view where the image is cropped. Without one, its middle. */
  readonly focus?: Focus;
}

export interface ImageSize {
  readonly width: number;
  /** With a height the image is cropped to the box; without, it keeps its proportions. */
  readonly height?: number;
}

export const IMAGE_PRESETS = {
  cover: { width: 1920 },
  stretched: { width: 1180 },
  stretchedVideo: { width: 1200, height: 675 },
  breakOut: { width: 980 },
  inline: { width: 780 },
  asideSquare: { width: 960, height: 960 },
  asideVideo: { width: 960, height: 540 },
  brandLogo: { width: 96 },
  classificationSmall: { width: 480 },
  classificationLarge: { width: 1200 },
  galleryThumb: { width: 56, height: 56 },
  gallery: { width: 480, height: 480 },
  lightboxThumb: { width: 80, height: 80 },
  documentThumbnail: { width: 128, height: 180 },
  contact: { width: 80, height: 80 },
  marketingLogo: { width: 304, height: 52 },
  videoThumbnail: { width: 1180 },
} as const satisfies Record<string, ImageSize>;

export type ImagePreset = keyof typeof IMAGE_PRESETS;
export type ImageFormat = 'webp' | 'png';

export const IMAGE_QUALITY = 90;

/** A width-only size becomes a box this many times as tall, so that the width alone decides. */
const UNBOUNDED_HEIGHT_FACTOR = 4;
const ASSUMED_ASPECT_RATIO = 4 / 3;
const SCALES = [1 / 3, 1 / 2, 3 / 4, 1, 3 / 2, 2];
const SMALLEST_REDUCED_WIDTH = 300;
const LARGEST_WIDTH = 2000;

export interface ImageVariant {
  readonly width: number;
  readonly height: number;
  readonly fit: 'crop' | 'clip';
}

export interface Picture {
  readonly src: string;
  readonly srcSet?: string;
  readonly width: number;
  readonly height: number;
}

/** Every size that a preset is offered in, smallest first. */
function variantsOf(size: ImageSize): ImageVariant[] {
  return SCALES.filter((scale) => scale >= 1 || size.width * scale >= SMALLEST_REDUCED_WIDTH)
    .map((scale) => scaled(size, scale))
    .filter(({ width }) => width <= LARGEST_WIDTH);
}

function scaled(size: ImageSize, scale: number): ImageVariant {
  const width = Math.round(size.width * scale);
  return size.height === undefined
    ? { width, height: width * UNBOUNDED_HEIGHT_FACTOR, fit: 'clip' }
    : { width, height: Math.round(size.height * scale), fit: 'crop' };
}

export function pictureOf(image: Image, preset: ImagePreset, format: ImageFormat = 'webp'): Picture {
  const frame: ImageSize = IMAGE_PRESETS[preset];
  // The browser crops around a focus, so it gets the whole image.
  const size = image.focus ? { width: frame.width } : frame;
  const ratio = image.width && image.height ? image.width / image.height : ASSUMED_ASPECT_RATIO;
  const box = { width: size.width, height: frame.height ?? Math.round(size.width / ratio) };
  const { resizeUrl } = image;
  if (resizeUrl === undefined) return { src: image.url, ...box };

  const addressOf = (variant: ImageVariant): string => fillResizeUrl(resizeUrl, variant, format);
  const srcSet = variantsOf(size)
    .filter(({ width }) => width <= Math.max(size.width, image.width ?? Infinity))
    .map((variant) => `${addressOf(variant)} ${variant.width}w`)
    .join(', ');
  return { src: addressOf(scaled(size, 1)), srcSet, ...box };
}

const LIBRARY_FOLDER = /^\/media\/[\da-f]{32}\//;

/** For link previews, which show no SVG. The library draws one of its own as PNG; any other has no preview. */
export function previewAddressOf(image: Image): string | undefined {
  if (!/\.svg(?:[?#]|$)/i.test(image.url)) return pictureOf(image, 'stretchedVideo').src;
  const folder = LIBRARY_FOLDER.exec(image.url)?.[0];
  const { width, height, fit } = scaled(IMAGE_PRESETS.classificationLarge, 1);
  return folder && `${folder}resized/${width}x${height}-${fit}.png`;
}

export function fillResizeUrl(resizeUrl: string, variant: ImageVariant, format: ImageFormat): string {
  const values: Record<string, string | number> = { ...variant, quality: IMAGE_QUALITY, format };
  return resizeUrl.replaceAll(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

export interface FormattedVariant extends ImageVariant {
  readonly format: ImageFormat;
}

/** Reads `480x480-crop.webp`. Only the presets' sizes pass, so that no one can fill the disk with others. */
export function parseImageVariant(name: string): FormattedVariant | undefined {
  const [size, format] = name.split('.');
  const variant = Object.values(IMAGE_PRESETS)
    .flatMap((preset) => [...variantsOf(preset), ...variantsOf({ width: preset.width })])
    .find(({ width, height, fit }) => size === `${width}x${height}-${fit}`);
  return variant && (format === 'webp' || format === 'png') ? { ...variant, format } : undefined;
}
