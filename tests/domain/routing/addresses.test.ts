import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextReleaseFlag, testingFlag } from '~/domain/routing/flags';
import { followRouteRules, type RouteRule } from '~/domain/routing/route-rules';
import { parseAddress, urlAt } from '~/domain/sites/addresses/address';
import { areaOf } from '~/domain/sites/addresses/areas';
import { decodePath, readWrittenAddress, withoutParameter, withQuery } from '~/domain/sites/addresses/path';
import { NETWORK } from '../../support/sample-network';

describe('paths', () => {
  it('parses what was built', () => {
    const place = fc.constantFrom(...NETWORK.sites.flatMap((site) => site.locales.map((locale) => ({ site, locale }))));
    const segment = fc
      .oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom('a/b', '100%', '%2F', 'a?b#c', 'de'))
      .map((text) => text.normalize('NFC'))
      .filter((text) => !['.', '..', 'fair', 'cabinets'].includes(text.toLowerCase()));
    fc.assert(
      fc.property(place, fc.array(segment, { maxLength: 4 }), (at, segments) => {
        const url = new URL(urlAt(at, segments));
        const path = decodePath(url.pathname);
        expect(path.ok && parseAddress(NETWORK, url.hostname, path.value)).toMatchObject({ ...at, segments });
      }),
    );
  });

  it('decodes exactly once, and refuses what it cannot', () => {
    expect(decodePath('/a%2520b/u%CC%88')).toEqual({ ok: true, value: ['a%20b', 'ü'] });
    expect(['/%E0%A4%A', '/%00', `/${'a'.repeat(3000)}`].map((path) => decodePath(path))).toEqual(
      ['malformed', 'malformed', 'too-long'].map((error) => ({ ok: false, error })),
    );
  });

  it('reads a written address with or without escapes', () => {
    for (const written of ['/ja-jp/製品?a=1#b', 'ja-jp/%e8%a3%bd%e5%93%81/?a=1#b']) {
      expect(readWrittenAddress(written)).toEqual({ segments: ['ja-jp', '製品'], suffix: '?a=1#b' });
    }
  });

  it('keeps a query as it was sent', () => {
    expect(withQuery('/a?tab=1#top', '?q=a%20b')).toBe('/a?tab=1&q=a%20b#top');
    expect(withoutParameter('?q=a%20b&direct=true&directly=1', 'direct')).toBe('?q=a%20b&directly=1');
  });

  it('tells the areas apart', () => {
    expect(
      ['company', 'MyKomax', 'editor', 'style-guide', 'callback'].map((first) => areaOf([first], 'mykomax')),
    ).toEqual(['public', 'portal', 'editor', 'technical', 'technical']);
  });
});

describe('route rules', () => {
  const rule = (from: string, to: string, external = false): RouteRule => ({ from, to, status: 302, external });
  const follow = (rules: RouteRule[], path: string) => followRouteRules(rules, readWrittenAddress(path).segments)?.to;

  it('keep the rest of a path, and the locale', () => {
    expect(follow([rule('/old/**', '/new/**')], '/old/a b')).toBe('/new/a%20b');
    expect(follow([rule('/old', '/new?x=1')], '/de/old')).toBe('/de/new?x=1');
    expect(follow([rule('/old', '/new')], '/older')).toBeUndefined();
  });

  it('leave the site only when allowed, and never for a script', () => {
    expect(follow([rule('/shop', 'https://shop.test', true)], '/shop')).toBe('https://shop.test');
    for (const refused of [
      rule('/shop', 'https://shop.test'),
      rule('/shop', '//shop.test'),
      rule('/shop', 'javascript:alert(1)', true),
    ]) {
      expect(follow([refused], '/shop')).toBeUndefined();
    }
  });

  it('go to the end of a chain, and ignore a loop', () => {
    expect(follow([rule('/a', '/b'), rule('/b', '/c')], '/a')).toBe('/c');
    expect(follow([rule('/a', '/b'), rule('/b', '/a')], '/a')).toBeUndefined();
    expect(follow([rule('/a/**', '/a/a/**')], '/a')).toBeUndefined();
  });
});

describe('flags', () => {
  const query = (text: string) => new URLSearchParams(text);

  it('sets the next release by any value but false', () => {
    const flag = (search: string, remembered: boolean, isEditor = true) =>
      nextReleaseFlag(query(search), { isEditor, cookie: () => String(remembered) }, 'next');
    expect(flag('nextRelease', false)).toEqual({ isOn: true, changed: true });
    expect(flag('nextRelease=false', true)).toEqual({ isOn: false, changed: true });
    expect(flag('', true)).toEqual({ isOn: true, changed: false });
    expect(flag('nextRelease=true', true, false)).toEqual({ isOn: false, changed: false });
  });

  it('sets testing mode only by true', () => {
    expect(
      [
        testingFlag(query('testing=true'), false),
        testingFlag(query('testing=1'), false),
        testingFlag(query(''), true),
      ].map(({ isOn }) => isOn),
    ).toEqual([true, false, true]);
  });
});
