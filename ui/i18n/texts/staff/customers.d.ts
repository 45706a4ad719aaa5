import type english from './customers.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    customers: typeof english;
  }
}
