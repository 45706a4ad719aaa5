import type english from './fields.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    fields: typeof english;
  }
}
