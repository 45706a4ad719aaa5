import { isUtf8 } from 'node:buffer';
import { UnfitFile } from './limits';

const DECLARATION_BYTES = 200;

export function decodeXml(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new UnfitFile('encoding', encoding.toUpperCase());
  }
}

/** The bytes win over the declaration, which an editor leaves as it was when it saves in another encoding. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  const opening = new TextDecoder('latin1').decode(bytes.subarray(0, DECLARATION_BYTES));
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(opening)?.[1];
  return declared === undefined || /^utf/i.test(declared) ? 'utf-8' : declared;
}
