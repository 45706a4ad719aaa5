import type english from './documents.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    documents: typeof english;
  }
}
