import { beforeEach, expect, it } from 'vitest';
import { createGraphqlDirectory } from '~/adapters/graphql/information/directory/graphql-directory';
import { createHmacSigner } from '~/adapters/system/hmac-signer';
import { randomIds } from '~/adapters/system/random-ids';
import type { Sites } from '~/domain/content/sites';
import { createLeaverTickets } from '~/domain/directory/leaver-tickets';
import { createNotices } from '~/domain/directory/notices';
import { createRegistrar } from '~/domain/directory/registrar';
import type { Handover } from '~/domain/directory/ticket-handover';
import { asAdministrator } from '~/domain/directory/user-admin/administrator';
import type { Command } from '~/domain/directory/user-admin/commands';
import { createUserChanges } from '~/domain/directory/user-admin/user-changes';
import { fail } from '~/domain/shared/result';
import { createTexts } from '~/ui/i18n/texts.server';
import { mockNetwork } from '../../services/under-msw';
import { DEMO_ROLES } from '../../support/demo-roles';
import { administrator, member, organization, person } from '../../support/directory-fixtures';
import { fakeClock, NO_TRANSACTIONS, recordingLogger, recordingOutbox } from '../../support/fakes';
import { NETWORK } from '../../support/sample-network';
import { informationOver } from '../remote/information';
import { memoryRateLimits } from '../shared/memory-rate-limits';
import { memoryDirectory } from './memory-directory';

const atService = memoryDirectory([organization('north')]);
const directory = createGraphqlDirectory(await informationOver(mockNetwork(), { directory: atService }));
const [clock, outbox] = [fakeClock(), recordingOutbox()];
const handovers: Handover[] = [];
const ports = {
  directory,
  clock,
  outbox,
  transactions: NO_TRANSACTIONS,
  logger: recordingLogger(),
  notices: createNotices({
    sites: { network: async () => NETWORK } as Sites,
    texts: createTexts({ name: 'Works', portalName: 'myWorks' }),
  }),
};
const changes = createUserChanges({
  ...ports,
  registrar: createRegistrar({ ...ports, accounts: { remove: async () => undefined } }),
  leaverTickets: createLeaverTickets({
    ...ports,
    ticketHandover: { handOver: async (handover) => handovers.push(handover) },
    handoverLog: { add: async () => undefined, within: async () => [] },
  }),
  rateLimits: memoryRateLimits(clock),
  signer: createHmacSigner('secret', clock),
  ids: randomIds,
});

const withTickets = member('north', { application: 'ticketing', status: 'active' });
const GRANT = { intent: 'grant', application: 'wireFlow', organizationId: 'north' } as const;
const read = async (id: string) => (await directory.people.byIds([id]))[0]!;
const boss = async () => asAdministrator(await read('boss'), false, DEMO_ROLES.applications)!;
const change = async (id: string, command: Command) => changes.apply(await boss(), await read(id), command);

beforeEach(() => {
  outbox.mails.length = handovers.length = 0;
  atService.holdOnly(
    person('boss', { memberships: [administrator('north')] }),
    person('worker', { memberships: [withTickets], language: 'de' }),
    person('mate', { memberships: [withTickets] }),
    person('stranger', { memberships: [member('south')] }),
  );
});

it('grants once, and refuses whoever still saw the earlier version', async () => {
  const seen = await read('worker');
  await change('worker', GRANT);
  expect(await changes.apply(await boss(), seen, { intent: 'delete' })).toEqual(fail('conflict'));
  expect((await read('worker')).memberships[0]!.access).toContainEqual(
    expect.objectContaining({ application: 'wireFlow', status: 'active' }),
  );
  expect(outbox.mails).toMatchObject([{ template: 'accessGranted', language: 'de' }]);
});

it('refuses an administrator whose own record changed after it was read, and mails nothing', async () => {
  const earlier = await boss();
  await directory.people.commit({ person: { ...earlier.person, memberships: [member('north')] }, audit: [] });
  expect(await changes.apply(earlier, await read('worker'), GRANT)).toEqual(fail('conflict'));
  expect(outbox.mails).toEqual([]);
});

it("knows nothing of another organization's people, and keeps the last administrator", async () => {
  expect(await change('stranger', { intent: 'delete' })).toEqual(fail('notFound'));
  expect(await change('boss', { intent: 'delete' })).toEqual(fail('lastAdministrator'));
});

it("hands a leaver's tickets to a colleague who can open them, before an administrator who cannot", async () => {
  await change('worker', { intent: 'delete' });
  expect([await read('worker'), handovers]).toMatchObject([
    undefined,
    [{ leaverId: 'worker', colleague: { id: 'mate' } }],
  ]);
});
