import { exportJWK, generateKeyPair, type JWK } from 'jose';
import type { Sealer } from '~/domain/identity/sealer';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Signer } from '~/domain/shared/signer';
import { readPrivateKey } from '../private-key';

export interface SigningKeyPorts {
  readonly installationFacts: {
    read(name: string): Promise<string | undefined>;
    settle(name: string, value: string): Promise<string>;
  };
  readonly sealer: Sealer;
  readonly signer: Signer;
}

/** Made once for all instances. A new application secret brings a new key, since it cannot open the old one. */
export async function signingKey({ installationFacts, sealer, signer }: SigningKeyPorts): Promise<JWK> {
  const name = `signing-key-${signer.fingerprint('signing-key', 'name')}`;
  const sealed =
    (await installationFacts.read(name)) ?? (await installationFacts.settle(name, sealer.seal(await newKey())));
  const key = readPrivateKey(sealer.open(sealed) ?? '');
  if (!key)
    throw new ConfigurationError('The signing key in the database is damaged. A new APP_SECRET makes a new one.');
  return key;
}

async function newKey(): Promise<string> {
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  return JSON.stringify(await exportJWK(privateKey));
}
