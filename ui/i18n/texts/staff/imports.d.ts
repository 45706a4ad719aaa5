import type english from './imports.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    imports: typeof english;
  }
}
