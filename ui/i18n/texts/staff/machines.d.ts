import type english from './machines.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    machines: typeof english;
  }
}
