import type { TrailEntry } from '~/domain/access/audit-trail';
import { createWrite, type Write } from '~/domain/access/write';
import type { Mail, Outbox } from '~/domain/mail/mail';
import type { Clock } from '~/domain/shared/clock';
import type { Logger } from '~/domain/shared/logger';
import type { Transactions } from '~/domain/shared/transactions';

export const NO_TRANSACTIONS: Transactions = { atomically: (work) => work() };

export function fakeClock(start = '2026-03-02T09:00:00.000Z'): Clock & { advance(ms: number): void } {
  let now = Date.parse(start);
  return { now: () => new Date(now), advance: (ms) => void (now += ms) };
}

export function recordingLogger(): Logger & { lines: { level: string; message: string; details?: object }[] } {
  const lines: { level: string; message: string; details?: object }[] = [];
  const at = (level: string) => (message: string, details?: object) => void lines.push({ level, message, details });
  return { lines, error: at('error'), warn: at('warn'), info: at('info'), debug: at('debug') };
}

export function recordingOutbox(): Outbox & { mails: Mail[] } {
  const mails: Mail[] = [];
  return { mails, post: async (mail) => void mails.push(mail) };
}

/** The real `write` without a database, and the audit trail that it leaves. */
export function recordingWrite(): { write: Write; trail: TrailEntry[] } {
  const trail: TrailEntry[] = [];
  const auditTrail = { add: async (entries: readonly TrailEntry[]) => void trail.push(...entries) };
  return { trail, write: createWrite({ transactions: NO_TRANSACTIONS, auditTrail, clock: fakeClock() }) };
}
