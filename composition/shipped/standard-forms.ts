import { parseShippedForm } from '~/adapters/site-folder/forms/form-files';
import type { FormDeclaration } from '~/domain/enquiries/forms/declaration';

const FILES = import.meta.glob<string>('./forms/*.yaml', { query: '?raw', import: 'default', eager: true });

export function standardForms(): FormDeclaration[] {
  return Object.entries(FILES).map(([file, text]) => parseShippedForm(file, text));
}
