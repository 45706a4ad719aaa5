import { z } from 'zod';
import { MINUTE } from '../../shared/clock';
import type { Ids } from '../../shared/ids';
import { fail, ok, type Result } from '../../shared/result';
import type { Signer } from '../../shared/signer';
import type { RecordStore } from '../records';
import type { CredentialFailure, Credentials } from './credentials';

/** Holds the id of a login request, in the browser that made it. */
export const LOGIN_REQUEST_COOKIE = 'millwright_login';
export const HANDOVER_LIFETIME_MS = 2 * MINUTE;
const SECOND_STEP_LIFETIME_MS = 10 * MINUTE;

/** The authorization requests that wait for someone to log in. */
export interface LoginRequests {
  find(id: string): Promise<{ readonly loginHint?: string; readonly state?: string } | undefined>;
  /** Resolves with the address at which the request goes on, unless it has expired. */
  grant(id: string, subject: string): Promise<string | undefined>;
}

export type LoginStep = { readonly resumeAt: string } | { readonly ticket: string };
export type LoginOutcome = Result<LoginStep, CredentialFailure | 'expired'>;

export interface EmbeddedLogin {
  find: LoginRequests['find'];
  /** Gives a ticket for `withCode` if the account has an authenticator. */
  withPassword(id: string, email: string, password: string, address: string): Promise<LoginOutcome>;
  withCode(id: string, ticket: string, code: string): Promise<LoginOutcome>;
  /** A single-use pass for someone who has just set their password, so that they are not asked for it at once. */
  handOver(subject: string): Promise<string>;
  withHandover(id: string, pass: string): Promise<string | undefined>;
}

interface LoginPorts {
  readonly loginRequests: LoginRequests;
  readonly credentials: Credentials;
  readonly identityRecords: RecordStore;
  readonly signer: Signer;
  readonly ids: Ids;
}

export function createEmbeddedLogin(ports: LoginPorts): EmbeddedLogin {
  const { loginRequests, credentials, identityRecords, signer, ids } = ports;
  const handovers = identityRecords.ofKind('handover', z.string());
  const ticketPurpose = (id: string): string => `second-step ${id}`;

  async function grant(id: string, subject: string): Promise<LoginOutcome> {
    const resumeAt = await loginRequests.grant(id, subject);
    return resumeAt ? ok({ resumeAt }) : fail('expired');
  }

  return {
    find: (id) => loginRequests.find(id),
    async withPassword(id, email, password, address) {
      const account = await credentials.checkPassword(email, password, address);
      if (!account.ok) return account;
      const { subject, authenticatorSecret } = account.value;
      if (!authenticatorSecret) return grant(id, subject);
      return ok({ ticket: signer.sign(ticketPurpose(id), subject, SECOND_STEP_LIFETIME_MS) });
    },
    async withCode(id, ticket, code) {
      const subject = signer.verify(ticketPurpose(id), ticket);
      if (!subject) return fail('expired');
      const checked = await credentials.checkCode(subject, code);
      return checked.ok ? grant(id, subject) : checked;
    },
    async handOver(subject) {
      const pass = ids.secret();
      await handovers.put(pass, subject, { lifetimeMs: HANDOVER_LIFETIME_MS, subject });
      return pass;
    },
    async withHandover(id, pass) {
      const subject = await handovers.take(pass);
      return subject && loginRequests.grant(id, subject);
    },
  };
}
