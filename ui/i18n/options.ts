import type { InitOptions } from 'i18next';

export interface CompanyNames {
  readonly name: string;
  readonly portalName: string;
}

/** Any text may use `{{company}}` and `{{portal}}`. */
export function i18nOptions({ name, portalName }: CompanyNames): InitOptions {
  return {
    initAsync: false,
    // The server fills in what a language lacks.
    fallbackLng: false,
    // React escapes what it renders, and mails escape their own.
    interpolation: { escapeValue: false, defaultVariables: { company: name, portal: portalName } },
    react: { useSuspense: false },
  };
}
