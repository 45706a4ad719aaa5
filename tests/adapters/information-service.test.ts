import type { TadaDocumentNode } from 'gql.tada';
import { parse } from 'graphql';
import { http, HttpResponse } from 'msw';
import { afterEach, describe, expect, it } from 'vitest';
import { createGraphqlDirectory } from '~/adapters/graphql/information/directory/graphql-directory';
import { personOf } from '~/adapters/graphql/information/directory/mappers';
import { informationUnderMsw, tokenOf } from '../services/information/under-msw';
import { person } from '../support/directory-fixtures';
import { openTestInstallation } from '../support/test-installation';

const { client, network, environment } = await informationUnderMsw();
afterEach(() => network.resetHandlers());

const employees = parse('{ employees { id } }') as TadaDocumentNode<object, object>;

describe('the information service', () => {
  it('gets only the proof that each kind of call needs', async () => {
    const sent: unknown[] = [];
    network.use(
      http.post(environment.INFORMATION_ENDPOINT!, ({ request: { headers } }) => {
        sent.push(['ciam_id_token', 'authorization', 'debug-level'].map((name) => headers.get(name)));
        return HttpResponse.json({ data: {} });
      }),
    );
    await client.asPublic(employees, {});
    await client.asUser({ idToken: () => 'token' }, employees, {});
    await client.asService(employees, {});
    expect(sent).toEqual([
      [null, null, null],
      ['token', null, 'none'],
      [null, `Bearer ${environment.INFORMATION_CREDENTIAL}`, 'none'],
    ]);
  });

  it("refuses a call that lacks its operation's proof", async () => {
    await expect(client.asPublic(employees, {})).rejects.toThrow('employees is a service operation');
    await expect(client.asUser(tokenOf('demo-employee'), employees, {})).rejects.toThrow(
      'employees is a service operation',
    );
    await expect(client.asUser({ idToken: () => 'forged' }, employees, {})).rejects.toThrow(
      'The ID token is not valid',
    );
  });

  it("shows an administrator no other organization's trail", async () => {
    const { people } = createGraphqlDirectory(client);
    for (const scope of ['all', ['org-nordwire']] as const) {
      await expect(people.auditTrail(tokenOf('demo-admin'), { scope, limit: 1 })).rejects.toThrow(
        'does not administer',
      );
    }
  });

  it('may use statuses, languages and offsets that this version does not', () => {
    const access = [
      { application: 'ticketing', status: 'suspended', userType: null, requestedAt: '2026-03-02T10:00:00+01:00' },
    ];
    const memberships = [{ organizationId: 'north', role: 'member' as const, invitation: null, access }];
    expect(personOf({ ...person('ana'), subject: null, lapsed: [], language: 'gsw', memberships })).toMatchObject({
      language: 'en',
      memberships: [{ access: [{ status: 'unknown', requestedAt: '2026-03-02T09:00:00.000Z' }] }],
    });
  });

  it('serves tickets unless they have an endpoint of their own', async () => {
    const ticketing = 'https://tickets.test/graphql';
    network.use(http.post(ticketing, () => HttpResponse.json({ data: { employees: [] } })));
    const answers = [];
    for (const settings of [environment, { ...environment, TICKETING_ENDPOINT: ticketing }]) {
      const installation = await openTestInstallation({ environment: settings });
      answers.push(await installation.get('ticketingService')?.asService(employees, {}));
      await installation.close();
    }
    expect(answers).toEqual([{ employees: [{ id: 'demo-employee' }] }, { employees: [] }]);
  });

  it('needs a credential, and says which', async () => {
    const installation = await openTestInstallation({
      environment: { INFORMATION_ENDPOINT: environment.INFORMATION_ENDPOINT },
    });
    expect(() => installation.get('directory')).toThrow('Set INFORMATION_CREDENTIAL');
    await installation.close();
  });
});
