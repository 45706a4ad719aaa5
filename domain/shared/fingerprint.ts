import { canonicalJson } from './canonical-json';

const FNV_PRIME = 16_777_619;
const OFFSETS = [2_166_136_261, 1_234_567_891];

/** Tells texts apart; it keeps no secret. Stored records and files at translators hold these, so it must never change. */
export function fingerprint(value: unknown): string {
  const text = canonicalJson(value);
  return OFFSETS.map((offset) => {
    let hash = offset;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
    return (hash >>> 0).toString(36).padStart(7, '0');
  }).join('');
}
