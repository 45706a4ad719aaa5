import { fail, ok, type Result } from '~/domain/shared/result';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';

/** `CH, DE`, `all` or `all except US, CA`. No countries means every country. */
export function readCountries(text: string): Result<readonly string[], string> {
  const [, except, list = ''] = /^(?:all$|((?:all\s+)?except\b))?(.*)$/is.exec(text) ?? [];
  const codes = new Set(list.toUpperCase().match(/[^\s,;|]+/g));
  const unknown = [...codes].filter((code) => !WORLD_COUNTRY_CODES.includes(code));
  if (unknown.length > 0)
    return fail(`"${unknown.join(', ')}" is no country code; write, say, "CH, DE" or "all except US"`);
  const offered = WORLD_COUNTRY_CODES.filter((code) => codes.has(code) === (except === undefined));
  return ok(offered.length === WORLD_COUNTRY_CODES.length ? [] : offered);
}

export function writeCountries(countries: readonly string[]): string {
  if (countries.length <= WORLD_COUNTRY_CODES.length / 2) return countries.join(', ');
  return `all except ${WORLD_COUNTRY_CODES.filter((code) => !countries.includes(code)).join(', ')}`;
}
