import type english from './audit.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    audit: typeof english;
  }
}
