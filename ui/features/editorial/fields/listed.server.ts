import { SUBSCRIBE_FORM } from '~/domain/enquiries/addresses';
import { sayingIn } from '~/domain/enquiries/forms/wording';
import type { RequestScope } from '~/ui/http/request.server';
import type { Option } from '~/ui/kit/fields';
import { countryNamesFor, languageNamesFor } from '../names.server';
import type { Listed } from './form-setting';

const optionsOf = (names: Readonly<Record<string, string | undefined>>): Option[] =>
  Object.entries(names).map(([value, label = value]) => ({ value, label }));

export async function loadListed({ services, visit, t }: RequestScope): Promise<Listed> {
  const { content, forms, texts, roleNames } = services;
  const { language } = visit.locale;
  const say = sayingIn(visit.locale, texts);
  return {
    language: optionsOf(languageNamesFor(visit)),
    country: optionsOf(countryNamesFor(visit)).toSorted((a, b) => a.label.localeCompare(b.label, language)),
    category: (await content.storyCategories(language)).map(({ slug, name }) => ({ value: slug, label: name })),
    contact: (await content.storyContacts(language)).map(({ id, name }) => ({ value: id, label: name })),
    form: [
      ...[...(await forms.all())].map(([value, { title }]) => ({ value, label: say(title) })),
      { value: SUBSCRIBE_FORM, label: t('staff.fields.subscription') },
    ],
    role: roleNames.applications.map(({ id, role }) => ({
      value: role,
      label: t(`applications.${id}.name`),
    })),
  };
}
