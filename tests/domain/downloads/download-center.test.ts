import { expect, it } from 'vitest';
import { createGraphqlSoftware } from '~/adapters/graphql/information/downloads/graphql-software';
import { createHmacSigner } from '~/adapters/system/hmac-signer';
import { createDownloadCenter } from '~/domain/downloads/download-center';
import { findFile, offeredTo, storageKeyOf, type Software, type SoftwareSource } from '~/domain/downloads/software';
import { mockNetwork } from '../../services/under-msw';
import { DEMO_ROLES as ROLES } from '../../support/demo-roles';
import { fakeClock } from '../../support/fakes';
import { visitAt } from '../../support/sample-network';
import { informationOver, userCalled } from '../remote/information';

const release = (version: string) => ({
  version,
  date: '2026-03-02T00:00:00.000Z',
  notes: { en: ['Faster'] },
  files: [{ name: 'setup.zip', size: 1, sha256: 'a'.repeat(64) }],
});
const SOFTWARE: Software[] = [
  {
    id: 'connector',
    name: 'Connector',
    description: {},
    userTypes: ['cloud'],
    releases: ['3.9.0', '4.0.0-beta.1', '3.10.0'].map(release),
  },
  { id: 'server', name: 'Server', description: {}, userTypes: ['onprem'], releases: [release('5.0.0')] },
];
const softwareSource: SoftwareSource = {
  softwareFor: async ({ userType }) => offeredTo(userType, SOFTWARE),
  async originOf({ userType }, ref) {
    const file = findFile(offeredTo(userType, SOFTWARE), ref);
    return file && { kind: 'stored', key: storageKeyOf(file) };
  },
};

const cloud = userCalled('cloud', { roles: [ROLES.wireFlow] });
const onPremises = userCalled('onprem', { roles: [ROLES.wireFlow, ROLES.wireFlowOnPremises] });
const unlicensed = userCalled('unlicensed', { roles: [ROLES.wireFlowOnPremises] });
const stores = { softwareSource, signer: createHmacSigner('secret', fakeClock()) };
const client = await informationOver(mockNetwork(), stores, [cloud, onPremises, unlicensed]);
const center = createDownloadCenter(
  { softwareSource: createGraphqlSoftware(client), roleNames: ROLES },
  { segment: 'wire-flow', cloudAddress: 'https://cloud.test' },
);

it('offers the highest version that is no preview, and says which language its notes are in', async () => {
  expect((await center.downloadsFor(cloud, visitAt('de')))?.software).toMatchObject([
    {
      current: { version: '3.10.0', notes: { language: 'en' } },
      others: [{ version: '4.0.0-beta.1' }, { version: '3.9.0' }],
    },
  ]);
});

it("gives each user type its own software, and the cloud's address only to its users", async () => {
  expect(
    await Promise.all([cloud, onPremises, unlicensed].map((user) => center.downloadsFor(user, visitAt('en')))),
  ).toMatchObject([
    { cloudAddress: 'https://cloud.test', software: [{ id: 'connector' }] },
    { cloudAddress: undefined, software: [{ id: 'server' }] },
    undefined,
  ]);
});

it('releases a file only to those who are offered it', async () => {
  const ref = { softwareId: 'server', version: '5.0.0', fileName: 'setup.zip' };
  const origins = await Promise.all([onPremises, cloud, unlicensed].map((user) => center.originOf(user, ref)));
  expect(origins).toMatchObject([{ kind: 'upstream' }, undefined, undefined]);
});
