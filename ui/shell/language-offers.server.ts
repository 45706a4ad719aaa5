import type { i18n } from 'i18next';
import type { Localized } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { Site } from '~/domain/sites/site';
import type { LanguageOffer } from '~/ui/frame/shell-data';
import type { InterfaceTexts } from '../i18n/texts.server';

const offerIn = memoizeByIdentity((texts: i18n): LanguageOffer => ({
  offer: texts.t('banner.offer'),
  stay: texts.t('banner.stay'),
}));

/** The banner speaks to someone who may not read the page, so it needs its words in each language of the site. */
export function languageOffersOf({ locales }: Site, texts: InterfaceTexts): Localized<LanguageOffer> {
  return Object.fromEntries(locales.map(({ language }) => [language, offerIn(texts.i18nFor(language))]));
}
