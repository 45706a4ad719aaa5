import { expect, it } from 'vitest';
import { OPERATOR } from '~/domain/access/actor';
import { ALPENKABEL, OWN_MACHINE } from '../../support/portal-fixtures';
import { accepted, jonas, nora, openDesk } from '../desk/open-desk';

it("a person's export has the work that they logged and the bulletins that they acknowledged, and erasure their name", async () => {
  const { get } = await openDesk();
  const [bulletins, maintenance] = [get('bulletinStore'), get('maintenanceStore')];
  const machine = { code: OWN_MACHINE, organizationId: ALPENKABEL.id };
  const at = '2026-03-01T10:00:00.000Z';
  for (const { id, fullName } of [nora, jonas]) {
    const wordings = { en: { title: `Guard for ${id}`, text: 'Check it.' } };
    await bulletins.save({ id, version: 1, kind: 'safety', wordings, targets: [], createdAt: at });
    await bulletins.acknowledge({ ...machine, bulletinId: id, personId: id, at });
    const work = { planId: 'oil', names: { en: 'Oil' }, doneOn: '2026-03-01', note: `Done by ${fullName}` };
    await maintenance.add({ ...machine, ...work, id, personId: id });
  }

  expect((await accepted(get('exportPerson')(OPERATOR, nora.email))).data).toMatchObject({
    maintenance: [{ machine: OWN_MACHINE, work: { en: 'Oil' }, doneOn: '2026-03-01', note: 'Done by Nora Brandt' }],
    acknowledgedBulletins: [{ machine: OWN_MACHINE, bulletin: { en: `Guard for ${nora.id}` }, at }],
  });
  await accepted(get('erasePerson')(OPERATOR, nora.email));
  const notes = (await maintenance.log()).map(({ note }) => note);
  expect(notes.toSorted()).toEqual(['Done by Former user', 'Done by Jonas Keller']);
});
