import type { FormValues } from '~/ui/kit/form-state';

/** In the tab's own storage: a visitor closes the panel to look something up on another page. */
const KEY = 'millwright-expert-draft';

let unsaved: FormValues | undefined;

export function keepExpertDraft(values: FormValues | undefined): void {
  unsaved = values;
  try {
    if (values) sessionStorage.setItem(KEY, JSON.stringify(values));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where the storage is closed, the draft lasts as long as the page.
  }
}

export function keptExpertDraft(): FormValues | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as FormValues | null) ?? unsaved;
  } catch {
    return unsaved;
  }
}
