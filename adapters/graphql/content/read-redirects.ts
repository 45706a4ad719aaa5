import type { SystemRedirect } from '~/domain/content/content-port';
import { comparableAddress } from '~/domain/sites/addresses/old-address';
import { encodePath } from '~/domain/sites/addresses/path';
import { inBatches } from './batches';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import { linkFragment, toLink } from './links';

const redirectsQuery = graphql(
  `
    query redirectsQuery($previousUrls: [String], $everyLocale: [Locale!], $systemRedirectsSkip: Int = 0) {
      systemRedirects(
        where: { previousUrl_in: $previousUrls }
        stage: PUBLISHED
        first: 100
        skip: $systemRedirectsSkip
      ) {
        previousUrl
        target {
          ...Link
        }
      }
    }
  `,
  [linkFragment],
);

/** A longer path, or one with a query, is looked up in one spelling only, so that a visitor's long address cannot set off many requests. */
const LONGEST_VARIED_PATH = 200;

export async function readRedirects(
  { read, locales, logger }: Hygraph,
  paths: readonly string[],
): Promise<SystemRedirect[]> {
  const stored = await inBatches(
    paths.flatMap(likelySpellings),
    async (previousUrls) =>
      (await read(redirectsQuery, { previousUrls, everyLocale: locales.every }, locales.every)).systemRedirects,
  );
  return paths.flatMap((path) => {
    const target = stored.find(({ previousUrl }) => comparableAddress(previousUrl) === path)?.target;
    return target ? { previousUrl: path, target: toLink(target, logger) } : [];
  });
}

/** Hygraph compares exactly, and editors type or paste a path with or without capitals, escapes and outer slashes. */
function likelySpellings(path: string): string[] {
  if (path.length > LONGEST_VARIED_PATH || path.includes('?')) return [path];
  const [, locale = '', rest = ''] = /^(\/[a-z]{2}(?:-[a-z]{2})?(?=\/))?(.*)$/s.exec(path) ?? [];
  const locales = [locale, locale.replace(/-.*/, (country) => country.toUpperCase())];
  const cases = [rest, capitalizedAfter(/\/./gu, rest), capitalizedAfter(/[/-]./gu, rest)];

  return locales
    .flatMap((prefix) => cases.map((spelling) => prefix + spelling))
    .flatMap((spelling) => [spelling, encodePath(spelling.split('/').slice(1))])
    .flatMap((spelling) => [spelling, spelling.slice(1)])
    .flatMap((spelling) => [spelling, `${spelling}/`]);
}

function capitalizedAfter(start: RegExp, path: string): string {
  return path.replaceAll(start, (letters) => letters.toUpperCase());
}
