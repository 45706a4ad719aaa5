import type english from './upkeep.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    upkeep: typeof english;
  }
}
