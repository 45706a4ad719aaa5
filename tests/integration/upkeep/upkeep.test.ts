import { expect, it } from 'vitest';
import { EDITOR, granted, OPERATOR } from '~/domain/access/actor';
import { DAY } from '~/domain/shared/clock';
import { machine, NORDWIRE } from '../../support/portal-fixtures';
import { accepted, petra } from '../desk/open-desk';
import { ENGLISH, NEW, OLD, openRecords, owner } from '../documents/open-records';

const BULLETIN = {
  kind: 'safety',
  'model.0': 'CS 200',
  'serials.0': '200-24-0100..200-24-0199',
  'title.en': 'Screws',
  'text.en': 'Tighten them.',
  'title.de': 'Schrauben',
  'text.de': 'Anziehen.',
};

it('a bulletin mails each owner once, in their language, and shows only on its machines', async () => {
  const { get, mails } = await openRecords();
  await get('machineStore').change([machine('200-24-0150')], []);
  const [office, upkeep] = [get('bulletinOffice'), get('machineUpkeep')];
  const shown = async (one = NEW) => (await upkeep.view(one, ENGLISH)).bulletins;
  const { id, version } = await accepted(office.save(OPERATOR, BULLETIN));
  const { machines, people } = await accepted(office.reach(OPERATOR, id));
  expect([machines.length, await shown(), mails]).toEqual([2, [], []]);

  const sent = await Promise.all([OPERATOR, OPERATOR, EDITOR].map((actor) => office.send(actor, id, version)));
  expect(sent.filter(({ ok }) => ok)).toHaveLength(1);
  expect([mails.length, new Set(mails.flatMap(({ to }) => to)).size]).toEqual([people, people]);
  expect(mails.find(({ language }) => language === 'de')?.values).toEqual({
    title: 'Schrauben',
    text: 'Anziehen.',
    machines: expect.stringMatching(/^(?:CS 200 200-24-01[05]0\n?){2}$/),
  });
  expect([(await shown()).length, await shown(OLD)]).toEqual([1, []]);
  expect((await office.save(OPERATOR, { ...BULLETIN, id, version: String(version + 1) })).error).toBe('conflict');
});

it("staff see who has acknowledged it, and a machine's next owner is asked anew", async () => {
  const { get } = await openRecords();
  const [office, upkeep] = [get('bulletinOffice'), get('machineUpkeep')];
  const { id, version } = await accepted(office.save(OPERATOR, BULLETIN));
  await office.send(OPERATOR, id, version);
  expect([
    (await upkeep.acknowledge(owner, OLD.code, id)).ok,
    (await upkeep.acknowledge(petra, NEW.code, id)).ok,
  ]).toEqual([false, false]);
  await accepted(upkeep.acknowledge(owner, NEW.code, id));
  const acknowledged = async () => (await accepted(office.reach(OPERATOR, id))).machines[0].acknowledged?.name;
  expect(await acknowledged()).toBe('Nora Brandt');
  await get('machineStore').change([{ ...NEW, organizationId: NORDWIRE.id }], []);
  expect(await acknowledged()).toBeUndefined();
});

it('names each faulty field of a bulletin', async () => {
  const { get } = await openRecords();
  const faulty = { ...BULLETIN, 'serials.0': '199..100', 'model.1': 'CS 9', 'text.de': '' };
  expect(Object.keys((await get('bulletinOffice').save(OPERATOR, faulty)).error)).toEqual([
    'serials.0',
    'model.1',
    'text.de',
  ]);
});

it('maintenance falls due from the installation, is reminded of once, and then counts from its log', async () => {
  const { get, clock, mails } = await openRecords();
  const [office, upkeep] = [get('maintenanceOffice'), get('machineUpkeep')];
  await accepted(office.savePlan(OPERATOR, { model: 'CS 200', months: '5', 'name.en': 'Blades' }));
  const [{ id }] = granted(await office.plans(OPERATOR));
  const dueOn = async (one = NEW) => (await upkeep.view(one, ENGLISH)).due[0].dueOn;
  expect([await dueOn(), await dueOn(OLD)]).toEqual(['2026-04-12', undefined]);

  async function remindersAfter(days: number) {
    clock.advance(days * DAY);
    await Promise.all([get('remindOfMaintenance')(), get('remindOfMaintenance')()]);
    return mails
      .splice(0)
      .filter(({ to }) => to.includes(owner.email))
      .map(({ values }) => values.work);
  }
  expect([await remindersAfter(26), await remindersAfter(1), await remindersAfter(2)]).toEqual([
    [],
    ['April 12, 2026: Blades\nCS 200 200-24-0100'],
    [],
  ]);

  expect((await upkeep.log(owner, NEW.code, id, { doneOn: '2026-04-01' })).error).toHaveProperty('doneOn');
  await accepted(upkeep.log(owner, NEW.code, id, { doneOn: '2026-03-31', note: 'Night shift' }));
  expect(await dueOn()).toBe('2026-08-31');
  const { log } = await upkeep.view({ ...NEW, organizationId: NORDWIRE.id }, ENGLISH);
  expect(log).toEqual([{ id: expect.any(String), name: 'Blades', doneOn: '2026-03-31', mayRemove: false }]);
});

it('of two changes to a plan that were made side by side, the second is refused', async () => {
  const office = (await openRecords()).get('maintenanceOffice');
  const plan = { model: 'CS 200', months: '5', 'name.en': 'Blades' };
  await accepted(office.savePlan(OPERATOR, plan));
  const [{ id, seen }] = granted(await office.plans(OPERATOR));
  const saved = await Promise.all(['6', '7'].map((months) => office.savePlan(OPERATOR, { ...plan, id, seen, months })));
  expect(saved.flatMap(({ error }) => error ?? [])).toEqual(['conflict']);
  expect((await office.removePlan(OPERATOR, id, seen)).error).toBe('conflict');
});

it('deleting a draft does not withdraw a bulletin that has been sent meanwhile', async () => {
  const office = (await openRecords()).get('bulletinOffice');
  const { id, version } = await accepted(office.save(OPERATOR, BULLETIN));
  await accepted(office.send(OPERATOR, id, version));
  expect((await office.remove(OPERATOR, id, version)).error).toBe('conflict');
  await accepted(office.remove(OPERATOR, id, version + 1));
});
