import { Secret, TOTP } from 'otpauth';
import type { OneTimeCodes } from '~/domain/identity/embedded/account-store';
import type { Clock } from '~/domain/shared/clock';

export function createTotpCodes(issuer: string, clock: Clock): OneTimeCodes {
  return {
    newSecret: () => new Secret().base32,
    addressOf: (secret, label) => new TOTP({ issuer, label, secret }).toString(),
    stepOf(secret, code) {
      // Apps show the code in two groups, and East Asian keyboards type full-width digits.
      const token = code.normalize('NFKC').replaceAll(/\s/g, '');
      if (!/^\d{6}$/.test(token)) return undefined;
      const totp = new TOTP({ secret });
      const timestamp = clock.now().getTime();
      const drift = totp.validate({ token, timestamp, window: 1 });
      return drift === null ? undefined : totp.counter({ timestamp }) + drift;
    },
  };
}
