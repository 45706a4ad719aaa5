import type english from './leads.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    leads: typeof english;
  }
}
