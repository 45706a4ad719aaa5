import type english from './reviews.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    reviews: typeof english;
  }
}
