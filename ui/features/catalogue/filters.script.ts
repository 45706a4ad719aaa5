import { readBound, writeBound } from '~/domain/catalogue/bounds';
import type { PageData } from '~/ui/frame/document-data';
import { handle } from '~/ui/kit/page-events';

export function tidyFilters({ conventions }: PageData): void {
  // Figures go into the address in one notation, so that it means the same in every locale.
  handle('formdata', '.filter-form form', (form, { formData }) => {
    for (const { name, value, dataset } of form.querySelectorAll<HTMLInputElement>('[data-figure-in]')) {
      const unit = dataset['figureIn'] || undefined;
      const figure = readBound(value.trim(), unit, conventions.group);
      formData.set(name, figure === undefined ? value.trim() : writeBound(figure, unit));
    }
  });
  // On a phone the results lie beneath the filters, out of sight.
  handle('submit', '.filter-form', (filters) => filters.removeAttribute('open'));
}
