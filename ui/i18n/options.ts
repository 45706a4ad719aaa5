import type { InitOptions } from 'i18next';

export interface CompanyNames {
  readonly name: string;
  readonly portalName: string;
}

/** Public pages get only the texts of the public area. */
export type TextSet = 'public' | 'all';

/** Any text may use `{{company}}` and `{{portal}}`. */
export function i18nOptions({ name, portalName }: CompanyNames): InitOptions {
  return {
    initAsync: false,
    fallbackLng: false,
    // React escapes what it renders, and mails escape their own.
    interpolation: { escapeValue: false, defaultVariables: { company: name, portal: portalName } },
    react: { useSuspense: false },
  };
}
