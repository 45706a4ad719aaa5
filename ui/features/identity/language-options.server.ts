import type { Visit } from '~/domain/content/visit';
import { inListOrder, type Language } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { offeredLanguages } from '~/domain/sites/network';
import type { Option } from '~/ui/kit/fields';

/** Each language by its own name, so that its speakers find it from any other. */
export function languageOption(value: Language): Option {
  const name = languageName(value, value);
  return { value, label: name.charAt(0).toUpperCase() + name.slice(1) };
}

/** The site's languages, and the one that someone has already. */
export function languageOptions({ network }: Visit, current?: Language): Option[] {
  return inListOrder([...offeredLanguages(network), current]).map(languageOption);
}
