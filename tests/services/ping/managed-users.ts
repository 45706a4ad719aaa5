import { http } from 'msw';
import { restError, type PingUser, type Tenant } from './tenant';

interface Patch {
  readonly operation: string;
  readonly field: string;
  readonly value?: string;
}

const EDITABLE = ['givenName', 'sn', 'mail', 'telephoneNumber', 'postalAddress', 'postalCode', 'city', 'country'];
const REQUIRED = ['givenName', 'sn', 'mail'];
const LONGEST_POSTAL_CODE = 12;

const denied = () => restError(403, 'Forbidden', 'Access denied');

/** IDM's record of a user, which that user may read, patch and delete. */
export function managedUserHandlers(tenant: Tenant) {
  function brokenPolicies(user: PingUser, property: string, value = ''): object[] {
    const isTaken = [...tenant.users.values()].some((other) => other !== user && other.record.mail === value);
    const policies: [boolean, string, object?][] = [
      [REQUIRED.includes(property) && value === '', 'REQUIRED'],
      [property === 'mail' && isTaken, 'UNIQUE'],
      [property === 'telephoneNumber' && !/^\+?[\d ()-]*$/.test(value), 'VALID_PHONE_FORMAT'],
      [
        property === 'postalCode' && value.length > LONGEST_POSTAL_CODE,
        'MAX_LENGTH',
        { maxLength: LONGEST_POSTAL_CODE },
      ],
      [
        ['givenName', 'sn'].includes(property) && /[<>]/.test(value),
        'CANNOT_CONTAIN_CHARACTERS',
        { forbiddenChars: '<>' },
      ],
    ];
    return policies
      .filter(([isBroken]) => isBroken)
      .map(([, policyRequirement, params]) => ({ policyRequirement, params }));
  }

  function patch(user: PingUser, patches: Patch[]): Response | undefined {
    const edits = patches.map(({ operation, field, value }) => ({
      property: field.slice(1),
      value: operation === 'remove' ? undefined : value,
    }));
    if (edits.some(({ property }) => !EDITABLE.includes(property))) return denied();
    const failedPolicyRequirements = edits
      .map(({ property, value }) => ({ property, policyRequirements: brokenPolicies(user, property, value) }))
      .filter(({ policyRequirements }) => policyRequirements.length > 0);
    if (failedPolicyRequirements.length > 0) {
      return restError(403, 'Forbidden', 'Policy validation failed', { result: false, failedPolicyRequirements });
    }
    for (const { property, value } of edits) {
      if (value === undefined) delete user.record[property];
      else user.record[property] = value;
      if (property === 'mail') user.claims.email_verified = false;
    }
    return undefined;
  }

  return [
    http.all(`${tenant.baseUrl}/openidm/managed/alpha_user/:id`, async ({ request, params }) => {
      const grant = tenant.grantOf(request);
      if (!grant?.scope.split(' ').includes('fr:idm:*')) return restError(401, 'Unauthorized', 'Access denied');
      const user = tenant.users.get(grant.userId);
      if (!user) return restError(404, 'Not Found', 'No such object');
      if (params.id !== user.id) return denied();

      if (request.method === 'DELETE') tenant.users.delete(user.id);
      const refusal = request.method === 'PATCH' ? patch(user, (await request.json()) as Patch[]) : undefined;
      const record = Object.fromEntries(EDITABLE.map((property) => [property, user.record[property] ?? null]));
      return refusal ?? Response.json({ _id: user.id, _rev: '1', ...record });
    }),
  ];
}
