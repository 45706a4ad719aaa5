// A spreadsheet program runs a CSV cell that starts like a formula. An apostrophe in front makes it text.

const LIKE_A_FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/;

/** Text that already starts with such an apostrophe gets one more, so that `unguard` can always take one off. */
export function guard(text: string): string {
  return LIKE_A_FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

/** Also reads `="00123"`, which other systems write to keep leading zeros. */
export function unguard(text: string): string {
  if (text.startsWith("'")) return LIKE_A_FORMULA.test(text) ? text.slice(1) : text;
  return text.startsWith('=') ? text.replace(/^="([^"]*)"$/, '$1') : text;
}
