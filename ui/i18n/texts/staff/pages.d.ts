import type english from './pages.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    pages: typeof english;
  }
}
