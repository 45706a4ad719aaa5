import { describe, expect, it } from 'vitest';
import { platformCode } from '~/domain/shared/language';
import { nearestLocale, preferredLocale } from '~/domain/sites/choose-locale';
import { buildNetwork, siteById } from '~/domain/sites/network';
import { publicOriginOf, resolveSite } from '~/domain/sites/resolve-site';
import { countryOptions } from '~/domain/sites/world-countries';
import { acceptedLanguages } from '~/ui/http/accepted-languages.server';
import { NETWORK, RULES, siteRecord, SYSTEM } from '../../support/sample-network';

const codesOf = (id: string, network = NETWORK) => siteById(network, id)!.locales.map(({ urlCode }) => urlCode);

describe('the network', () => {
  it('keeps only sites with both navigations', () => {
    expect(NETWORK.sites.map(({ id }) => id)).toEqual(['main', 'fair', 'events', 'cabinets', 'partners']);
  });

  it('gives a site its international locales, then those of the visible countries', () => {
    expect(codesOf('main')).toEqual(['en', 'de', 'de-ch', 'fr-ch', 'fr-fr', 'en-us', 'ja-jp']);
    expect(codesOf('main', buildNetwork(SYSTEM, { ...RULES, showHiddenCountries: true }))).toContain('en-no');
    expect(codesOf('fair')).toEqual(['en', 'de']);
  });

  it('applies tweaks by id or technical name', () => {
    expect(siteById(NETWORK, 'events')!.technicalName).toBe('north_america_events');
    expect(codesOf('events')).toEqual(['en', 'es']);
    expect(siteById(NETWORK, 'cabinets')!.defaultLocale.urlCode).toBe('de');
  });

  it('describes a locale', () => {
    expect(NETWORK.main.locales.find(({ urlCode }) => urlCode === 'en-us')).toMatchObject({
      code: 'en-US',
      sisCode: 'en-US',
      isInternational: false,
      measurementSystem: 'Imperial',
    });
    expect(['de', 'pt', 'it'].map(platformCode)).toEqual(['de-CH', 'pt-BR', 'it']);
  });

  it('refuses a second site without a slug, and none', () => {
    expect(() =>
      buildNetwork({ ...SYSTEM, sites: [...SYSTEM.sites, siteRecord('stray', { slug: '' })] }, RULES),
    ).toThrow('"stray" matches no domain configuration');
    expect(() => buildNetwork({ ...SYSTEM, sites: [siteRecord('fair')] }, RULES)).toThrow('No main site');
  });
});

describe('choosing the site', () => {
  it.each([
    ['partners.example.com', 'cabinets', 'cabinets', 'exact host with slug'],
    ['partners.example.com', 'other', 'partners', 'exact host without slug'],
    ['www.partners.example.com', 'cabinets', 'cabinets', 'host suffix with slug'],
    ['www.events.example.com', 'agenda', 'events', 'host suffix without slug'],
    ['EVENTS.example.com.', undefined, 'events', 'host in any spelling'],
    ['myevents.example.com', undefined, 'main', 'a suffix only at a dot'],
    ['example.com', 'fair', 'fair', 'slug of a site without a domain'],
    ['example.com', 'events', 'main', 'not the slug of a site with a domain'],
    ['events.example.com', 'fair', 'events', 'no slug site on another domain'],
    ['unknown.test', undefined, 'main', 'an unknown host'],
  ])('%s/%s is %s: %s', (host, segment, id) => {
    expect(resolveSite(NETWORK, host, segment).site.id).toBe(id);
  });

  it('never takes an origin from the host as sent', () => {
    expect(publicOriginOf(NETWORK, 'evil.test')).toBe('https://example.com');
    expect(publicOriginOf(NETWORK, 'evil.events.example.com')).toBe('https://events.example.com');
  });
});

describe('choosing the locale', () => {
  it.each([
    ['fr', 'fr-fr'],
    ['ja', 'ja-jp'],
    ['DE_ch', 'de-ch'],
    ['de-at', 'de'],
    ['fr-be', 'fr-fr'],
    ['it-ch', 'de-ch'],
    ['xx', 'en'],
  ])('the nearest to %s is %s', (tag, urlCode) => {
    expect(nearestLocale(NETWORK, NETWORK.main, tag).urlCode).toBe(urlCode);
  });

  it.each([
    ['fr-ch', 'de', 'fr-ch'],
    ['gone', 'it, ja;q=0.8, de;q=0.9', 'de'],
    [undefined, 'fr-CH,fr;q=0.9', 'fr-ch'],
    [undefined, 'de;q=0, *', 'en'],
    [undefined, ';;,=', 'en'],
  ])('with the cookie %s and Accept-Language %s it is %s', (chosen, header, urlCode) => {
    expect(preferredLocale(NETWORK, NETWORK.main, { chosen, accepted: acceptedLanguages(header) }).urlCode).toBe(
      urlCode,
    );
  });
});

it('lists 250 countries by their names in the language', () => {
  const names = countryOptions('de').map(({ label }) => label);
  expect(new Set(names).size).toBe(250);
  expect(names.indexOf('Österreich')).toBeLessThan(names.indexOf('Polen'));
});
