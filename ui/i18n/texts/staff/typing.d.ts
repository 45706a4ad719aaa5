import type english from './typing.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    typing: typeof english;
  }
}
