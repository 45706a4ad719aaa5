import type english from './products.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    products: typeof english;
  }
}
