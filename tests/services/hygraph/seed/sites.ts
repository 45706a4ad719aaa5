import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { Navigation, NavigationItem, NavigationSection } from '~/domain/content/navigation/navigation';
import { mapLocalized, type Localized } from '~/domain/shared/language';
import { reference } from '../store';
import { linkView, view, type View, type Writer } from './writer';

export function addSystemData({ system, navigations }: ContentSnapshot, writer: Writer): void {
  const named = (model: string, displayNames: Localized<string>, fields: object) =>
    mapLocalized(displayNames, (displayName) => view(model, { ...fields, displayName }));
  const language = (code: string) => reference('Language', code);

  for (const { displayNames, ...country } of system.countries) {
    const languages = {
      supportedLanguages: country.supportedLanguages.map(language),
      defaultLanguage: language(country.defaultLanguage),
    };
    writer.add(named('Country', displayNames, { ...country, ...languages }), country.countryCode);
  }
  for (const { languageCode, defaultCountry, displayNames } of system.languages) {
    writer.add(
      named('Language', displayNames, { languageCode, defaultCountry: reference('Country', defaultCountry) }),
      languageCode,
    );
  }
  for (const site of system.sites) {
    const navigation = navigations[site.id];
    const add = (id: string | undefined, model: string, fieldsOf: (navigation: Navigation) => object) =>
      id &&
      writer.add(
        navigation
          ? mapLocalized(navigation, (each) => view(model, fieldsOf(each)))
          : { [writer.defaultLanguage]: view(model, { homeItems: [], topItems: [], sections: [] }) },
        id,
      );
    const headerNavigation = add(site.headerNavigationId, 'HeaderNavigation', (each) => headerFields(each, writer));
    const footerNavigation = add(site.footerNavigationId, 'FooterNavigation', footerFields);
    writer.add({ [writer.defaultLanguage]: view('Site', { ...site, headerNavigation, footerNavigation }) }, site.id);
  }
}

function itemView(item: NavigationItem): View {
  return view('NavigationItem', { ...item, link: linkView(item.link), items: item.items.map(itemView) });
}

function sectionView({ title, items }: NavigationSection): View {
  return view('NavigationSection', { title, items: items.map(itemView) });
}

function headerFields({ header }: Navigation, { image }: Writer): object {
  return {
    ...header,
    homeItems: header.homeItems.map(({ pageId, countries }) =>
      view('HomeItem', { page: reference('Page', pageId), countries }),
    ),
    topItems: header.topItems.map(({ marketingSection: marketing, ...item }) =>
      view('TopItem', {
        ...item,
        link: linkView(item.link),
        sections: item.sections.map(sectionView),
        marketingSection:
          marketing &&
          view('MarketingSection', { ...marketing, logo: image(marketing.logo), link: linkView(marketing.link) }),
      }),
    ),
  };
}

function footerFields({ footer }: Navigation): object {
  return { ...footer, contactLink: linkView(footer.contactLink), sections: footer.sections.map(sectionView) };
}
