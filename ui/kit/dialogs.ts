/** The islands that are opened over a page, by their file's name. Each adds its own props here. */
export interface Dialogs {}

export type DialogProps<Name extends keyof Dialogs> = Dialogs[Name] & { readonly onClose: () => void };

export interface DialogRequest {
  readonly name: string;
  readonly props: object;
}

interface OpenerAttributes {
  readonly 'aria-haspopup': 'dialog';
  readonly 'data-opens': string;
  readonly 'data-props': string;
}

export const OPEN_DIALOG_EVENT = 'millwright:open-dialog';

/** Makes a link or a button open a dialog. A link's own address is for a browser without JavaScript. */
export function opens<Name extends keyof Dialogs>(name: Name, props: Dialogs[Name]): OpenerAttributes {
  return { 'aria-haspopup': 'dialog', 'data-opens': name, 'data-props': JSON.stringify(props) };
}

export function openDialog<Name extends keyof Dialogs>(name: Name, props: Dialogs[Name]): void {
  window.dispatchEvent(new CustomEvent<DialogRequest>(OPEN_DIALOG_EVENT, { detail: { name, props } }));
}
