import iconv from 'iconv-lite';
import { fail, ok, type Result } from '~/domain/shared/result';

export interface TextFault {
  readonly line: number;
  readonly cause: string;
}

/**
 * What Western European text has beyond ASCII. Bytes that are other letters in Central Europe, such as è for č and
 * ã for ă, count only where French, Spanish or Portuguese would have them.
 */
const WESTERN =
  /[äöüßáéíóúàâçêëîïôœ¿¡ºª²°µ×±€£©®™§–—‘’‚„“”«»…•\u00A0]|è(?=s\b|[b-z]{1,2}e)|ù(?<=où)|û(?<=[os]û)|ñ(?=[aeiou])|[ãõ](?=[oe])/giu;

/** Reads UTF-8, UTF-16 and unmistakable Windows-1252, with any line ends. A guess at the rest would garble accents. */
export function decodeText(bytes: Uint8Array): Result<string, TextFault> {
  const encoding = encodingOf(bytes);
  const text = withPlainLineEnds(new TextDecoder(encoding).decode(bytes));
  if (text.includes('\0')) {
    return fail({ line: lineAt(text, text.indexOf('\0')), cause: 'this is binary data or UTF-32; save it as UTF-8' });
  }
  if (isValid(bytes, encoding)) return ok(text.normalize('NFC'));

  const line = lineAt(text, text.indexOf('\uFFFD'));
  if (encoding !== 'utf-8') return fail({ line, cause: 'this UTF-16 text is damaged or cut short' });
  const western = withPlainLineEnds(iconv.decode(Buffer.from(bytes), 'windows-1252'));
  return /^\p{ASCII}*$/u.test(western.replaceAll(WESTERN, ''))
    ? ok(western)
    : fail({ line, cause: 'the encoding is not UTF-8, or the file is cut short; save it as UTF-8' });
}

function withPlainLineEnds(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/** Without a byte-order mark, UTF-16 shows in the zero byte beside its first letter. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, Math.max(offset, 0)).split('\n').length;
}
