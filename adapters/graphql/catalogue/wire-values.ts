import type { Video } from '~/domain/catalogue/product';
import type { Image } from '~/domain/media/image';
import { ENGLISH, inListOrder, isLanguage, type Language } from '~/domain/shared/language';
import { isSafeAddress } from '~/domain/sites/addresses/link';
import { ALL_COUNTRIES } from '~/domain/sites/country';

/** Of a platform code such as `de-CH`. */
export function toLanguage(code: string): Language {
  const language = code.slice(0, 2).toLowerCase();
  return isLanguage(language) ? language : ENGLISH;
}

export function toLanguages(codes: readonly string[]): Language[] {
  return inListOrder(codes.map((code) => code.slice(0, 2).toLowerCase()));
}

/** What the service offers in no country still shows on the international pages, as everything does. */
export function toCountries(codes: readonly string[] | null): string[] {
  if (codes === null) return [];
  return codes.length > 0 ? codes.map((code) => code.toUpperCase()) : [ALL_COUNTRIES];
}

export function toImage(url: string | null, alt = ''): Image | undefined {
  return url && isSafeAddress(url) ? { url, alt } : undefined;
}

export function toVideo(source: { video_url: string | null; video_image_url: string | null }): Video | undefined {
  const { video_url: url, video_image_url: poster } = source;
  return url && isSafeAddress(url) ? { url, poster: toImage(poster) } : undefined;
}
