import type english from './site.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    site: typeof english;
  }
}
