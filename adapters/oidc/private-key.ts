import { z } from 'zod';

const privateKey = z.looseObject({ kty: z.literal('RSA'), n: z.string(), e: z.string(), d: z.string() });

export type PrivateKey = z.infer<typeof privateKey>;

/** Nothing unless the text is a private RSA key in JSON. It throws no parser's error, which would quote the key. */
export function readPrivateKey(json: string): PrivateKey | undefined {
  try {
    return privateKey.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
