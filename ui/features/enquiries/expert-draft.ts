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
    const fields = Object.entries<unknown>(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
    return Object.fromEntries(fields.filter((field): field is [string, string] => typeof field[1] === 'string'));
  } catch {
    return unsaved;
  }
}
