/** A ref for the field that a dialog opens on. React's `autoFocus` acts before the dialog is open, and sets no attribute. */
export function focusFirst(field: HTMLElement | null): void {
  field?.setAttribute('autofocus', '');
}
