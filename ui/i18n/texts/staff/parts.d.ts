import type english from './parts.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    parts: typeof english;
  }
}
