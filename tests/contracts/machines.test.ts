import { afterAll, describe, expect, it } from 'vitest';
import { createGraphqlMachines, createGraphqlManuals } from '~/adapters/graphql/information/machines/graphql-machines';
import { informationUnderMsw, tokenOf } from '../services/information/under-msw';
import { ALPENKABEL, machine, machineDocument, NORDWIRE } from '../support/portal-fixtures';
import { openTestInstallation } from '../support/test-installation';

const { client, context } = await informationUnderMsw();
const [installation, backend] = [await openTestInstallation(), await context.backend()];
afterAll(() => installation.close());

const [customer, other] = [tokenOf('demo-customer'), tokenOf('demo-other')];

const remote = {
  name: 'GraphQL',
  machines: createGraphqlMachines(client),
};
const embedded = {
  name: 'SQL',
  machines: installation.get('machineStore'),
};

describe.each([embedded, remote])('on $name', ({ machines }) => {
  it('machines are added, replaced and removed by code', async () => {
    const full = machine('00123', { name: '切断機', installedOn: '2024-02-29', warrantyUntil: '2027-02-28' });
    const [plain, foreign] = [machine('123'), machine('9', { organizationId: NORDWIRE.id, model: 'CP 40' })];
    await machines.change([full, plain, foreign], []);
    const owned = await machines.ownedBy(customer, [ALPENKABEL.id]);
    expect(owned).toEqual(expect.arrayContaining([full, plain]));
    expect(owned).not.toContainEqual(foreign);

    await machines.change([{ ...foreign, model: 'CP 60' }], [plain.code]);
    expect([await machines.modelBehind(foreign.code), await machines.modelBehind(plain.code)]).toEqual([
      'CP 60',
      undefined,
    ]);
  });

  it('a change of machines that fails changes nothing', async () => {
    const kept = machine('kept');
    await machines.change([kept], []);
    const twins = [machine('twin'), machine('twin', { code: 'another-code-0000' })];
    await expect(machines.change(twins, [kept.code])).rejects.toThrow(/unique/i);
    expect(await machines.all()).toContainEqual(kept);
  });
});

it("a service's manuals are found however the model is spelled", async () => {
  await backend
    .get('documentStore')
    .change([machineDocument('a', { model: 'XY 1' }), machineDocument('b', { model: 'XY 1+' })]);
  expect(await createGraphqlManuals(client).manualsOf('xy-1')).toEqual([
    { model: 'XY 1', title: 'Manual', language: 'en', url: '/m/documents/a/a.pdf', fileName: 'a.pdf', size: 7 },
  ]);
});

it('the service goes by the token, not by what is asked', async () => {
  await expect(remote.machines.ownedBy(other, [ALPENKABEL.id])).rejects.toThrow('may not see');
});
