import type { ContentEvents } from '~/domain/content/content-changed';
import { ENGLISH, type Language, type Localized } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import type { FlatTexts } from '~/domain/shared/text-fallback';
import type { GivenTexts, OwnTextStore } from '~/domain/translation/interface-texts/own-texts';
import { usableTexts } from '~/domain/translation/interface-texts/text-rules';
import { createTexts, type InterfaceTexts } from '~/ui/i18n/texts.server';
import type { Settings } from './settings/settings';

/** The interface's texts with the maker's own over them, kept in step with the store. */
export interface LiveTexts extends InterfaceTexts {
  /** Reads the maker's texts anew. */
  reload(): Promise<void>;
  /** Resolves once every change that was announced shows, so that no page is cached with the texts from before. */
  upToDate(): Promise<void>;
}

interface Ports {
  readonly settings: Settings;
  readonly givenTexts: GivenTexts;
  readonly ownTextStore: OwnTextStore;
  readonly contentEvents: ContentEvents;
  readonly logger: Logger;
}

export function createLiveTexts({ settings, givenTexts, ownTextStore, contentEvents, logger }: Ports): LiveTexts {
  const textsWith = (own: Localized<FlatTexts>): InterfaceTexts =>
    createTexts(settings.company, settings.sites.fallbackLanguage, (language: Language) => ({
      ...givenTexts(language),
      ...usableTexts(own[language] ?? {}, language, givenTexts(ENGLISH)),
    }));

  let current = { json: '{}', texts: textsWith({}) };
  let latest: Promise<void> = Promise.resolve();

  async function read(): Promise<void> {
    const own = await ownTextStore.all();
    const json = JSON.stringify(own);
    if (json !== current.json) current = { json, texts: textsWith(own) };
  }

  // One after the other, so that an earlier reading cannot come in last.
  const reload = (): Promise<void> => (latest = latest.then(read, read));
  contentEvents.subscribe(() => {
    reload().catch((error: unknown) => logger.warn('The interface texts could not be read', { error }));
  });

  return {
    reload,
    upToDate: () => latest.catch(reload),
    translate: (language, key, values) => current.texts.translate(language, key, values),
    i18nFor: (language) => current.texts.i18nFor(language),
    fileOf: (language, set) => current.texts.fileOf(language, set),
    languageShownFor: (language) => current.texts.languageShownFor(language),
  };
}
