import { z } from 'zod';
import type { Language, Localized } from '~/domain/shared/language';
import { definedKeys, isRecord } from '../yaml/by-language';
import type { Format } from './codecs';
import { language } from './values';

/** A map by language, or a bare value, which is in the fallback language. */
export function byLanguage<Value>(format: Format<Value>, fallbackLanguage: Language): Format<Localized<Value>> {
  const versions: Format<Localized<Value>> = z.partialRecord(language, format);
  return z.codec(z.unknown(), versions, {
    decode: (written) => (written === undefined || isRecord(written) ? written : { [fallbackLanguage]: written }),
    encode: (map) => (isRecord(map) && definedKeys(map).join() === fallbackLanguage ? map[fallbackLanguage] : map),
  });
}
