import type english from './downloads.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    downloads: typeof english;
  }
}
