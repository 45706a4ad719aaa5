import { z } from 'zod';
import type { AccountService } from '~/domain/identity/account-service';
import type { Session } from '~/domain/identity/session';
import { normalizeEmail } from '~/domain/shared/email-address';
import { fail, ok } from '~/domain/shared/result';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';
import { unavailable } from '../reach';
import { bodyOf, callPing, type PingOptions } from './ping-api';
import { resetDevices, type ServiceAccount } from './ping-devices';
import { readPolicyFailure } from './policy-failure';

export interface PingAccountOptions extends PingOptions {
  readonly passwordJourney: string;
  readonly serviceAccount?: ServiceAccount;
}

/** Profile fields with IDM's names for them. Company and language are the directory's alone. */
const PROPERTIES = [
  ['firstName', 'givenName'],
  ['lastName', 'sn'],
  ['email', 'mail'],
  ['telephone', 'telephoneNumber'],
  ['address', 'postalAddress'],
  ['postalCode', 'postalCode'],
  ['city', 'city'],
  ['country', 'country'],
] as const;

const userSchema = z.record(z.string(), z.string().catch(''));

export function createPingAccountService(options: PingAccountOptions): AccountService {
  const { url, realm, passwordJourney, serviceAccount } = options;

  function ownRecord({ claims, tokens }: Session, method: string, body?: unknown): Promise<Response> {
    const fields = PROPERTIES.map(([, property]) => property).join(',');
    const path = `/openidm/managed/${realm}_user/${encodeURIComponent(claims.subject)}?_fields=${fields}`;
    return callPing(options, tokens.accessToken, method, path, body);
  }

  return {
    emailChange: 'direct',

    async profile(session) {
      const user = await bodyOf(await ownRecord(session, 'GET'), userSchema, 'get the profile');
      user['mail'] &&= normalizeEmail(user['mail']);
      // IDM takes any text as a country. One that the form cannot show is left alone, or saving would erase it.
      if (!WORLD_COUNTRY_CODES.includes(user['country'] ?? '')) delete user['country'];
      return Object.fromEntries(
        PROPERTIES.flatMap(([field, property]) => (user[property] ? [[field, user[property]]] : [])),
      );
    },

    async saveProfile(session, { changes }) {
      const patch = PROPERTIES.filter(([field]) => field in changes).map(([field, property]) =>
        changes[field]
          ? { operation: 'replace', field: `/${property}`, value: changes[field] }
          : { operation: 'remove', field: `/${property}` },
      );
      const response = patch.length > 0 ? await ownRecord(session, 'PATCH', patch) : undefined;
      if (!response || response.ok) return ok('saved');

      const failure = readPolicyFailure(await response.json().catch(() => undefined));
      if (!failure) throw unavailable('save the profile', response.status);
      const fieldOf = (name: string): string => PROPERTIES.find(([, property]) => property === name)?.[0] ?? name;
      return fail({
        violations: Object.fromEntries([...failure].map(([name, violations]) => [fieldOf(name), violations])),
      });
    },

    passwordUrl(_place, goto) {
      const journey = { authIndexType: 'service', authIndexValue: passwordJourney };
      return `${url}/am/UI/Login?${new URLSearchParams({ realm, noSession: 'true', ForceAuth: 'true', ...journey, goto }).toString()}`;
    },

    authenticator: async () => (serviceAccount ? 'unknown' : 'unavailable'),

    async resetAuthenticator({ claims }) {
      if (serviceAccount) await resetDevices(options, serviceAccount, claims.subject);
    },

    async delete(session) {
      const { ok: isDeleted, status } = await ownRecord(session, 'DELETE');
      if (!isDeleted && status !== 404) throw unavailable('delete the account', status);
    },
  };
}
