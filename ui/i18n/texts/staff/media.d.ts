import type english from './media.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    media: typeof english;
  }
}
