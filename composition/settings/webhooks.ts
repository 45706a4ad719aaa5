import { z } from 'zod';
import { keyOfSecret, SECRET_PREFIX } from '~/adapters/webhooks/standard-webhooks';
import { EVENT_TYPES, type WebhookTarget } from '~/domain/webhooks/webhook';
import { listOf, section, webAddress } from './section';

const KEY_BYTES = { least: 24, most: 64 };
const SECRET_EXPECTED = `expected ${SECRET_PREFIX} and ${KEY_BYTES.least} to ${KEY_BYTES.most} random bytes in base64, as from "openssl rand -base64 32"`;

/** The name of the target that the environment sets. */
const USUAL_TARGET = 'default';

const secret = z.string({ error: SECRET_EXPECTED }).refine((written) => {
  const { length } = keyOfSecret(written);
  return /^whsec_[A-Za-z\d+/]+=*$/.test(written) && length >= KEY_BYTES.least && length <= KEY_BYTES.most;
}, SECRET_EXPECTED);

const url = webAddress.refine(
  (address) => !URL.canParse(address) || new URL(address).username + new URL(address).password === '',
  'expected an address without a user or a password; the signature proves the sender',
);

const events = listOf(z.enum(EVENT_TYPES)).default([...EVENT_TYPES]);

export const webhooksSettings = section(
  {
    /** The one target that most sites need. */
    url: url.optional(),
    secret: secret.optional(),
    events,
    targets: z
      .record(
        z.string().refine((name) => name !== USUAL_TARGET, `the name "${USUAL_TARGET}" is taken`),
        z.strictObject({ url, secret, events }),
      )
      .default({}),
  },
  { environment: { WEBHOOK_URL: 'url', WEBHOOK_SECRET: 'secret' } },
);

export function webhookTargetsOf({ targets, ...usual }: z.output<typeof webhooksSettings.schema>): WebhookTarget[] {
  return [
    ...(usual.url && usual.secret
      ? [{ name: USUAL_TARGET, url: usual.url, secret: usual.secret, events: usual.events }]
      : []),
    ...Object.entries(targets).map(([name, target]) => ({ name, ...target })),
  ];
}
