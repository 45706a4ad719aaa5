import type { StaffTexts } from '~/domain/shared/texts';
import type english from './texts/en.json';

type English = typeof english & { staff: { [Area in keyof StaffTexts]: StaffTexts[Area] } };

declare module '~/domain/shared/texts' {
  interface TextCatalogue extends English {}
}

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: English };
  }
}
