import { ENGLISH, inLanguage, type Language } from '~/domain/shared/language';
import type { FlatTexts } from '~/domain/shared/text-fallback';
import { ownApplications, type Wording } from './directory';
import type { Settings } from './settings';

/** The names and descriptions of the maker's applications are interface texts, and are translated as any other. */
export function applicationTexts({ directory, sites: { fallbackLanguage } }: Settings, language: Language): FlatTexts {
  function worded(wording: Wording = ''): string | undefined {
    if (typeof wording === 'string') return wording;
    // The English texts say which keys there are.
    return language === ENGLISH ? inLanguage(wording, { language, fallbackLanguage }) : wording[language];
  }
  return Object.fromEntries(
    ownApplications(directory.tiles).flatMap(([id, entry]) =>
      (['name', 'text'] as const).flatMap((part) => {
        const text = worded(entry[part]);
        return text === undefined ? [] : [[`applications.${id}.${part}`, text]];
      }),
    ),
  );
}
