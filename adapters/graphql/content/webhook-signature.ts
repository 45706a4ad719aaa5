import { createHmac, timingSafeEqual } from 'node:crypto';

export interface WebhookDelivery {
  /** The `gcms-signature` header: `sign=BASE64, env=master, t=MILLISECONDS`. */
  readonly signature: string;
  /** Exactly as it was sent. */
  readonly body: string;
}

export interface WebhookRules {
  readonly secret: string;
  readonly now: Date;
  readonly toleranceMs: number;
}

export function judgeWebhook(
  { signature, body }: WebhookDelivery,
  { secret, now, toleranceMs }: WebhookRules,
): 'genuine' | 'wrong' | 'stale' {
  const parts = signature.split(',').map((part) => part.trim());
  const valueOf = (name: string): string =>
    parts.find((part) => part.startsWith(`${name}=`))?.slice(name.length + 1) ?? '';

  const signedAt = Number(valueOf('t'));
  const signed = JSON.stringify({ Body: body, EnvironmentName: valueOf('env'), TimeStamp: signedAt });
  const expected = createHmac('sha256', secret).update(signed).digest();
  const given = Buffer.from(valueOf('sign'), 'base64');
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return 'wrong';
  return Math.abs(now.getTime() - signedAt) <= toleranceMs ? 'genuine' : 'stale';
}
