import type english from './start.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    start: typeof english;
  }
}
