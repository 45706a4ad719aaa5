const PREFIX = 'xn--';
const ENCODED_LABEL = /^xn--[a-z\d-]{1,59}$/;

// The parameters of RFC 3492, section 5.
const DIGITS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const BASE = DIGITS.length;
const [T_MIN, T_MAX, SKEW, DAMP, FIRST_BIAS, FIRST_CODE_POINT] = [1, 26, 38, 700, 72, 128];

/** A domain's label in its own script. The platform offers only the way there, which is used to check the way back. */
export function decodeLabel(label: string): string {
  if (!ENCODED_LABEL.test(label)) return label;
  try {
    const decoded = decode(label.slice(PREFIX.length));
    return new URL(`http://${decoded}`).hostname === label ? decoded : label;
  } catch {
    return label;
  }
}

function decode(text: string): string {
  const hyphen = text.lastIndexOf('-');
  const letters = text.slice(0, Math.max(hyphen, 0)).split('');
  let [codePoint, bias, position] = [FIRST_CODE_POINT, FIRST_BIAS, 0];
  let [delta, weight, step, damping] = [0, 1, BASE, DAMP];

  for (const character of text.slice(hyphen + 1)) {
    const digit = DIGITS.indexOf(character);
    const threshold = Math.min(Math.max(step - bias, T_MIN), T_MAX);
    delta += digit * weight;
    weight *= BASE - threshold;
    step += BASE;
    if (digit >= threshold) continue;

    const places = letters.length + 1;
    codePoint += Math.floor((position + delta) / places);
    position = (position + delta) % places;
    letters.splice(position++, 0, String.fromCodePoint(codePoint));
    bias = biasAfter(Math.floor(delta / damping), places);
    [delta, weight, step, damping] = [0, 1, BASE, 2];
  }
  return letters.join('');
}

function biasAfter(dampedDelta: number, places: number): number {
  let delta = dampedDelta + Math.floor(dampedDelta / places);
  let bias = 0;
  for (; delta > ((BASE - T_MIN) * T_MAX) / 2; bias += BASE) delta = Math.floor(delta / (BASE - T_MIN));
  return bias + Math.floor(((BASE - T_MIN + 1) * delta) / (delta + SKEW));
}
