import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ContentPort } from '~/domain/content/content-port';
import { findPage } from '~/domain/content/pages/find-page';
import { createSites } from '~/domain/content/sites';
import { createReception } from '~/domain/routing/reception';
import type { RouteRule } from '~/domain/routing/route-rules';
import { pathAt } from '~/domain/sites/addresses/address';
import type { Link } from '~/domain/sites/addresses/link';
import { PAGES, RULES, SYSTEM, TOKENS } from '../../support/sample-network';

const toPage = (pageId: string): Link => ({ kind: 'page', pageId });
const toPath = (path: string): Link => ({ kind: 'path', path });

/** Answers like the page route does: a status and where it leads. */
function siteWith(stored: Record<string, Link> = {}, routeRules: RouteRule[] = []) {
  const content = {
    systemData: async () => SYSTEM,
    pages: async () => PAGES,
    redirects: async (paths: string[]) =>
      paths.filter((path) => path in stored).map((previousUrl) => ({ previousUrl, target: stored[previousUrl] })),
  } as unknown as ContentPort;
  const sources = { content, productLinks: { find: async () => new Map() } };
  const reception = createReception(createSites(content, RULES, TOKENS), sources, {
    formerPortalSegments: () => [],
    routeRules,
    externalOrigins: { events: 'https://elsewhere.test' },
  });

  return async (address: string, accepted: string[] = []): Promise<[number, string?]> => {
    const url = new URL(address.startsWith('/') ? `https://example.com${address}` : address);
    const outcome = await reception.arrive({ url, nextRelease: false, preferencesFor: () => ({ accepted }) });
    if (outcome.kind !== 'visit') return outcome.kind === 'redirect' ? [outcome.status, outcome.to] : [400];
    const { visit } = outcome;
    const match = findPage(visit);
    if (visit.segments.length === 0 || match?.isRealAddress) return [200];
    const redirect = await reception.storedRedirect(visit, url);
    if (redirect) return [redirect.status, redirect.to];
    return match ? [301, pathAt(visit, visit.tree.pathOf(match.page, visit.locale.language))] : [404];
  };
}

describe('an address', () => {
  const ask = siteWith();

  it.each([
    ['/en/company/?a=1', 301, '/en/company?a=1'],
    ['//evil.test/', 301, '/evil.test'],
    ['/company?a=1', 302, '/en/company?a=1'],
    ['/EN/company', 302, '/en/company'],
    ['/fr/company', 302, '/fr-fr/company'],
    ['/fr-fr/fair', 302, '/en/fair'],
    ['https://partners.example.com/en/cabinets', 302, '/de/cabinets'],
    ['/de/company/history', 301, '/de/unternehmen/geschichte'],
    ['/en/elsewhere/company/history', 301, '/en/company/history'],
    ['/en/Company', 301, '/en/company'],
  ])('%s gets %i to %s', async (address, status, to) => {
    expect(await ask(address)).toEqual([status, to]);
  });

  it.each([
    ['/de/unternehmen', 200],
    ['/ja-jp/company', 200],
    ['/de-ch/lehre', 200],
    ['/en/apprentices', 200],
    ['/en-us/apprentices', 404],
    ['/en/orphan', 404],
    ['/en/internal', 404],
    ['/en/fair/secret-segment-0000', 200],
    ['/en/fair/%7Btoken%7D', 404],
    ['/%ff', 400],
  ])('%s gets %i', async (address, status) => {
    expect(await ask(address, ['ja'])).toEqual([status]);
  });
});

describe('direct lookup', () => {
  const ask = siteWith();

  it('finds a page by id on any site, and drops only "direct"', async () => {
    expect(await ask('/de/history?direct=true&utm=1')).toEqual([302, '/de/unternehmen/geschichte?utm=1']);
    expect(await ask('https://events.example.com/en/company?direct=true')).toEqual([
      302,
      'https://example.com/en/company',
    ]);
    expect(await ask('/agenda?direct=true')).toEqual([302, 'https://elsewhere.test/en/agenda']);
  });

  it.each(['internal', 'price-list', 'secret', 'orphan'])('does not find %s', async (id) => {
    expect(await ask(`/en/${id}?direct=true`)).toEqual([404]);
  });
});

describe('a stored redirect', () => {
  it('leads straight to the localized target, with or without a locale', async () => {
    const ask = siteWith({ '/about': toPage('company'), '/ja-jp/製品': toPage('history') });
    expect(await ask('/about?a=1', ['de'])).toEqual([301, '/de/unternehmen?a=1']);
    expect(await ask('/en-us/About')).toEqual([301, '/en-us/company']);
    expect(await ask('/ja-jp/%E8%A3%BD%E5%93%81')).toEqual([301, '/ja-jp/company/history']);
    expect(await ask('https://events.example.com/en/about')).toEqual([404]);
  });

  it('yields to a route rule and to a live page', async () => {
    const ask = siteWith({ '/about': toPage('company'), '/company': toPath('/about') }, [
      { from: '/about', to: '/careers', status: 307, external: false },
    ]);
    expect(await ask('/en/about')).toEqual([307, '/en/careers']);
    expect(await ask('/en/company')).toEqual([200]);
    expect(await ask('/company')).toEqual([302, '/en/company']);
  });

  it('is cut where it loops, and never gives a secret address away', async () => {
    const ask = siteWith({ '/one': toPath('/two'), '/two': toPath('/one'), '/leak': toPage('secret') });
    expect([await ask('/en/one'), await ask('/en/leak')]).toEqual([[404], [404]]);
  });

  it('always comes to an end, whatever is stored', async () => {
    const name = fc.constantFrom(
      '/one',
      '/two',
      '/de/one',
      '/company',
      '/unternehmen',
      '/en/company',
      '/de/company',
      '/fair/one',
      '/fr/two',
      '/',
    );
    const target = fc.oneof(name.map(toPath), fc.constantFrom('company', 'history', 'internal').map(toPage));
    await fc.assert(
      fc.asyncProperty(
        fc.dictionary(name, target),
        name,
        fc.constantFrom('', '/', '?a=1'),
        async (stored, start, ending) => {
          const ask = siteWith(stored);
          let address: string | undefined = start + ending;
          for (let hops = 0; address !== undefined && hops < 6; hops++) [, address] = await ask(address, ['de']);
          expect(address).toBeUndefined();
        },
      ),
      { numRuns: 1000 },
    );
  });
});
