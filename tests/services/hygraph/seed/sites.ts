import type { Navigation, NavigationItem, NavigationSection, TopItem } from '~/domain/content/navigation';
import type { ContentSnapshot } from '~/domain/content/snapshot';
import { inLanguage, mapLocalized, type Language, type Localized } from '~/domain/shared/language';
import { reference, version, type Fields, type Reference } from '../store';
import { type Writer } from './writer';

export function addSystemData({ system, navigations }: ContentSnapshot, writer: Writer): void {
  const names = (displayNames: Localized<string>) => mapLocalized(displayNames, (displayName) => ({ displayName }));
  const language = (code: string) => reference('Language', code);

  for (const { displayNames, ...country } of system.countries) {
    const languages = {
      supportedLanguages: country.supportedLanguages.map(language),
      defaultLanguage: language(country.defaultLanguage),
    };
    writer.add('Country', version({ ...country, ...languages }, names(displayNames)), country.countryCode);
  }
  for (const { languageCode, defaultCountry, displayNames } of system.languages) {
    const fields = { languageCode, defaultCountry: reference('Country', defaultCountry) };
    writer.add('Language', version(fields, names(displayNames)), languageCode);
  }
  for (const site of system.sites) {
    const { header, footer } = navigationVersions(navigations[site.id] ?? {}, writer);
    const headerNavigation = site.headerNavigationId && writer.add('HeaderNavigation', header, site.headerNavigationId);
    const footerNavigation = site.footerNavigationId && writer.add('FooterNavigation', footer, site.footerNavigationId);
    writer.add('Site', version({ ...site, headerNavigation, footerNavigation }), site.id);
  }
}

function navigationVersions(navigation: Localized<Navigation>, { add, component, image, link }: Writer) {
  function itemEntry({ items, title, breadcrumbOverride, ...item }: NavigationItem, language: Language): Reference {
    const texts = { title, breadcrumbOverride, link: link(item.link) };
    const fields = { ...item, items: items.map((child) => itemEntry(child, language)) };
    return add('NavigationItem', version(fields, { [language]: texts }));
  }

  const sectionsOf = (sections: readonly NavigationSection[], language: Language): Fields[] =>
    sections.map(({ title, items }) =>
      component('NavigationSection', { title, items: items.map((item) => itemEntry(item, language)) }),
    );

  const topItemOf = ({ marketingSection: marketing, ...item }: TopItem, language: Language): Fields =>
    component('TopItem', {
      ...item,
      link: link(item.link),
      sections: sectionsOf(item.sections, language),
      marketingSection:
        marketing &&
        component('MarketingSection', { ...marketing, logo: image(marketing.logo), link: link(marketing.link) }),
    });

  const shared = inLanguage(navigation, 'en');
  return {
    header: version(
      { theme: shared?.header.theme, hidden: shared?.header.hidden },
      mapLocalized(navigation, ({ header }, language) => ({
        homeItems: header.homeItems.map(({ pageId, countries }) =>
          component('HomeItem', { page: reference('Page', pageId), countries }),
        ),
        topItems: header.topItems.map((item) => topItemOf(item, language)),
      })),
    ),
    footer: version(
      { theme: shared?.footer.theme },
      mapLocalized(navigation, ({ footer }, language) => ({
        contactLink: link(footer.contactLink),
        sections: sectionsOf(footer.sections, language),
      })),
    ),
  };
}
