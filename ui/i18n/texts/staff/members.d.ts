import type english from './members.en.json';

declare module '~/domain/shared/texts' {
  interface StaffTexts {
    members: typeof english;
  }
}
