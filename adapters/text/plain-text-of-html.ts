import { compile } from 'html-to-text';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const convert = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'img', format: 'skip' },
    { selector: 'hr', format: 'skip' },
    { selector: 'blockquote', format: 'paragraph' },
    { selector: 'ul', options: { itemPrefix: '- ' } },
    // Without a mark between them, the figures of two cells would run into one.
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' · ' } })),
    ...HEADINGS.map((selector) => ({ selector, format: 'paragraph' })),
  ],
});

/** `10<sup>3</sup>` must not become 103. */
function withRaisedDigits(html: string): string {
  return html.replaceAll(/<sup>(\d+)<\/sup>/gi, (_whole, digits: string) =>
    digits.replaceAll(/\d/g, (digit) => RAISED.charAt(Number(digit))),
  );
}

export function plainTextOf(html: string): string {
  return convert(withRaisedDigits(html))
    .replaceAll(/ · ?$/gm, '')
    .replaceAll(/\n\s*\n/g, '\n\n')
    .trim();
}
