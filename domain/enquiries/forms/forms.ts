import type { StoredList } from '~/domain/transfer/stored-list';
import type { FormDeclaration } from './declaration';

/** The site's own declarations. They are in the database wherever the pages and the enquiries are. */
export type FormStore = StoredList<FormDeclaration>;

export interface Forms {
  /** By name: the standard forms, and the site's own beside them or in their place. */
  all(): Promise<ReadonlyMap<string, FormDeclaration>>;
}

export function createForms(formStore: Pick<FormStore, 'all'>, standard: readonly FormDeclaration[]): Forms {
  return { all: async () => new Map([...standard, ...(await formStore.all())].map((form) => [form.id, form])) };
}
