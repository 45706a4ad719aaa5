import { describe, expect, it } from 'vitest';
import { directorySettings, ownApplications } from '~/composition/settings/directory';
import type { Service } from '~/domain/access/services';
import type { AccessRecord } from '~/domain/directory/access';
import { tilesOf, type TileContext } from '~/domain/directory/dashboard/tiles';
import { DEMO_ROLES as roleNames, DEMO_TILES } from '../../support/demo-roles';
import { member, person } from '../../support/directory-fixtures';

const site = { id: 'main', origin: 'https://www.example.com', portalSegment: 'mykomax' };
const visit = { site, locale: { urlCode: 'de' }, network: { sites: [site] } } as unknown as TileContext['visit'];

const UNLINKED: Record<string, object> = Object.fromEntries(
  ownApplications(DEMO_TILES).map(([id]) => [id, { name: id }]),
);

interface Given {
  readonly settings?: object;
  readonly roles?: string[];
  readonly access?: AccessRecord[];
}

function tile(service: Service, { settings = {}, roles = [], access = [] }: Given = {}) {
  const { tiles } = directorySettings.schema.parse({
    tiles: { ...UNLINKED, [service]: { ...UNLINKED[service], ...settings } },
  });
  const holder = person('ana', { memberships: [member('north', ...access)] });
  return tilesOf({ settings: tiles, downloadsSegment: 'wire-flow', roleNames, roles, person: holder, visit }).find(
    (shown) => shown.service === service,
  );
}

describe('a tile', () => {
  const address = 'https://service.example.com';

  it('leads to its service only for those who hold its role', () => {
    expect(tile('ticketing', { roles: [roleNames.ticketing] })).toMatchObject({
      status: 'active',
      page: '/de/mykomax/tickets/list',
    });
    expect(tile('wireMaster', { settings: { address }, roles: [roleNames.wireMaster] })).toMatchObject({ address });
    expect(tile('wireMaster', { settings: { address } })).toEqual({
      service: 'wireMaster',
      status: 'unregistered',
      icon: 'app',
      isRequestable: true,
    });
  });

  it('offers the cloud edition to cloud users only', () => {
    expect(tile('wireFlow', { settings: { address }, roles: [roleNames.wireFlow] })?.address).toBe(address);
    expect(
      tile('wireFlow', { settings: { address }, roles: [roleNames.wireFlow, roleNames.wireFlowOnPremises] })?.address,
    ).toBeUndefined();
  });

  it.each([
    ['pending', false],
    ['declined', true],
    ['inactive', true],
  ] as const)('shows a record that is %s', (status, isRequestable) => {
    expect(tile('ticketing', { access: [{ application: 'ticketing', status }] })).toMatchObject({
      status,
      isRequestable,
    });
  });

  it("puts the customer area's address into a registration address", () => {
    expect(
      tile('directService', { settings: { registrationAddress: `${address}/join?back={returnUrl}` } }),
    ).toMatchObject({
      isRequestable: false,
      registrationAddress: `${address}/join?back=https%3A%2F%2Fwww.example.com%2Fmykomax`,
    });
  });

  it('follows its availability', () => {
    const roles = [roleNames.masterData];
    expect(tile('masterData', { settings: { availability: 'comingsoon' }, roles })).toMatchObject({
      status: 'comingsoon',
      isRequestable: false,
    });
    expect(tile('masterData', { settings: { availability: 'noprocess' } })).toMatchObject({
      status: 'noprocess',
      isRequestable: false,
    });
    expect(tile('masterData', { settings: { availability: 'noprocess' }, roles })?.status).toBe('active');
    expect(tile('masterData', { settings: { availability: 'hidden' }, roles })).toBeUndefined();
  });
});
