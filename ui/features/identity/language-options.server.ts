import { LANGUAGES } from '~/domain/shared/language';
import type { Option } from '~/ui/kit/fields';

/** Each language by its own name, so that its speakers find it from any other. */
export const LANGUAGE_OPTIONS: readonly Option[] = LANGUAGES.map((value) => {
  const name = new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value;
  return { value, label: name.charAt(0).toUpperCase() + name.slice(1) };
});
