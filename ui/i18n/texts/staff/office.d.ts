import type english from './office.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    office: typeof english;
  }
}
