import { ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import { encodePath } from '~/domain/sites/addresses/path';
import { useShell } from '~/ui/frame/document-data';

/** A form's own page on the current site. */
export function useFormPath(form: string): string {
  const { urlCode, site } = useShell();
  return encodePath([urlCode, ...(site.pathSlug === undefined ? [] : [site.pathSlug]), ENQUIRY_SEGMENT, form]);
}
