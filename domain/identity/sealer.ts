/** Encrypts what must not be readable in a copy of the database. */
export interface Sealer {
  seal(text: string): string;
  /** Nothing if it was altered, or sealed under another secret. */
  open(sealed: string): string | undefined;
}
