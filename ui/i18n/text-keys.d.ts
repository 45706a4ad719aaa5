import type { StaffTexts } from '~/domain/shared/texts';
import type english from './texts/en.json';

type English = Omit<typeof english, 'applications'> & {
  staff: { [Area in keyof StaffTexts]: StaffTexts[Area] };
  /** The settings add those of the maker's applications. */
  applications: Record<string, { name: string; text: string }>;
};

declare module '~/domain/shared/texts' {
  interface TextCatalogue extends English {}
}

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: English };
  }
}
