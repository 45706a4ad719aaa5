import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import type { PasswordHasher } from '~/domain/identity/embedded/account-store';

/** N, r and p: one of the settings that OWASP's password storage guide gives as equal. It takes 16 MB. */
const COST = [2 ** 14, 8, 5];
const SALT_BYTES = 16;
const KEY_BYTES = 32;

/** A hash names its own cost, so that the cost can rise without locking anyone out. */
const format = (salt: Buffer, key: Buffer): string =>
  ['scrypt', COST.join(','), salt.toString('base64url'), key.toString('base64url')].join('$');

const DECOY = format(randomBytes(SALT_BYTES), randomBytes(KEY_BYTES));

function derive(password: string, salt: Buffer, [N, r, p]: readonly number[]): Promise<Buffer> {
  // Keyboards differ in how they compose the same letter.
  const text = password.normalize('NFKC');
  return new Promise((resolve, reject) =>
    scrypt(text, salt, KEY_BYTES, { N, r, p }, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export const scryptHasher: PasswordHasher = {
  async hash(password) {
    const salt = randomBytes(SALT_BYTES);
    return format(salt, await derive(password, salt, COST));
  },
  async matches(password, hash = DECOY) {
    const [, cost = '', salt = '', key = ''] = hash.split('$');
    const derived = await derive(password, Buffer.from(salt, 'base64url'), cost.split(',').map(Number));
    return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
  },
};
