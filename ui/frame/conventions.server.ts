import { conventionsOf, type Conventions } from '~/domain/shared/conventions';
import type { Language } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { SiteSettings } from '~/ui/http/site-settings';

const knownConventions = memoizeByIdentity((_settings: SiteSettings) => new Map<string, Conventions>());

export function conventionsFor(settings: SiteSettings, language: Language, localeCode: string): Conventions {
  const { company, usualLocales } = settings;
  // International English puts the day first, like most of the world.
  const dateLocale = localeCode === 'en' ? 'en-GB' : localeCode;
  const numberLocale =
    company.numberLocales[language] ?? (localeCode === language ? usualLocales[language] : undefined) ?? localeCode;
  const known = knownConventions(settings);
  const conventions = known.get(localeCode) ?? conventionsOf(dateLocale, numberLocale, company.timeZone);
  known.set(localeCode, conventions);
  return conventions;
}
