import { canonicalJson } from '~/domain/shared/canonical-json';
import {
  inLanguage,
  inListOrder,
  isLanguage,
  languagesOf,
  mapLocalized,
  type Language,
  type LanguagePreference,
  type Localized,
} from '~/domain/shared/language';

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isByLanguage(value: unknown): value is Localized<unknown> {
  const keys = isRecord(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every(isLanguage);
}

/** One version of a written value for each language that it names anywhere, or else in the fallback language. */
export function splitLanguages(written: unknown, fallbackLanguage: Language): Localized<unknown> {
  return Object.fromEntries(
    languagesOfWritten(written, fallbackLanguage).map((language) => [
      language,
      versionIn(written, { language, fallbackLanguage }),
    ]),
  );
}

function languagesOfWritten(written: unknown, fallbackLanguage: Language): Language[] {
  const named = inListOrder(namedLanguages(written));
  return named.length === 0 ? [fallbackLanguage] : named;
}

function namedLanguages(written: unknown): Language[] {
  if (isByLanguage(written)) return languagesOf(written);
  return typeof written === 'object' && written !== null ? Object.values(written).flatMap(namedLanguages) : [];
}

function versionIn(written: unknown, wanted: LanguagePreference): unknown {
  if (isByLanguage(written)) return inLanguage(written, wanted);
  if (Array.isArray(written)) return written.map((item) => versionIn(item, wanted));
  if (!isRecord(written)) return written;
  return Object.fromEntries(Object.entries(written).map(([key, item]) => [key, versionIn(item, wanted)]));
}

/** The inverse of `splitLanguages`: what the versions share is written once. */
export function joinLanguages(versions: Localized<unknown>, fallbackLanguage: Language): unknown {
  const joined = join(versions);
  return languagesOfWritten(joined, fallbackLanguage).join() === languagesOf(versions).join() ? joined : versions;
}

function join(versions: Localized<unknown>): unknown {
  const all = Object.values(versions);
  const [first] = all;
  if (new Set(all.map(canonicalJson)).size === 1) return first;
  if (new Set(all.map(shapeOf)).size > 1) return versions;

  const joinAt = (key: string | number): unknown => join(mapLocalized(versions, (version) => childOf(version, key)));
  if (Array.isArray(first)) return first.map((_item, index) => joinAt(index));
  return isRecord(first) ? Object.fromEntries(definedKeys(first).map((key) => [key, joinAt(key)])) : versions;
}

function shapeOf(value: unknown): string {
  if (Array.isArray(value)) return `list of ${value.length}`;
  return isRecord(value) ? `map of ${definedKeys(value).toSorted().join()}` : 'text';
}

export function definedKeys(record: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(record).filter((key) => record[key] !== undefined);
}

export function childOf(value: unknown, key: PropertyKey): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}
