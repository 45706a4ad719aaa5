import type english from './frame.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    frame: typeof english;
  }
}
