import type english from './desk.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    desk: typeof english;
  }
}
